import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { attributeFor } from '../../lib/embed/attributes.ts';
import { filesIn } from '../../scripts/files-in.ts';

const read = (path) => readFileSync(path, 'utf8');
const { modules } = JSON.parse(read('dist/custom-elements.json'));
const games = modules.find(({ path }) => path === 'dist/tilebreak.js').declarations;
const namesOf = (kind, elements = games) =>
  [...new Set(elements.flatMap((element) => element[kind].map(({ name }) => name)))].sort();
const source = filesIn('components')
  .map((path) => read(`components/${path}`))
  .join('\n');
const found = (pattern) =>
  [...new Set([...source.matchAll(pattern)].flatMap(([, names]) => names.match(/[\w-]+/g)))].sort();

test('the manifest has every element, and the reference has all that it lists', () => {
  const tags = modules.flatMap(({ declarations }) => declarations.map(({ tagName }) => tagName));
  expect(tags.sort()).toEqual([
    'quad-game',
    'quartiles-game',
    'wordle-game',
    'wordle-row',
    'wordle-tile',
  ]);
  const tables = read('docs/widget.md').match(/^\|.*/gm).join().replaceAll('()', '');
  const names = ['attributes', 'members', 'events', 'cssProperties', 'cssParts'].flatMap((kind) =>
    namesOf(kind),
  );
  expect(names.filter((name) => !tables.includes(`\`${name}\``))).toEqual([]);
});

test('the manifest lists the attributes, parts and CSS properties that the code has', async () => {
  const built = await import('../../dist/tilebreak.js');
  for (const game of games)
    expect(namesOf('attributes', [game])).toEqual(
      built[game.name].observedAttributes.filter((name) => attributeFor(name) === name).toSorted(),
    );
  expect(namesOf('cssParts')).toEqual(
    [...found(/ (?:export)?parts?="([^"]+)"/g), 'picked', 'locked'].sort(),
  );
  expect(namesOf('cssProperties').filter((name) => name.startsWith('--tilebreak'))).toEqual(
    found(/var\((--tilebreak[\w-]+)/g),
  );
});
