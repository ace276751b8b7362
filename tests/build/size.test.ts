import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../lib/games/index.ts';
import { LANGUAGE_TAGS } from '../../lib/words/languages/tags.ts';
import { readChunkGraph } from '../../scripts/build/chunk-graph.ts';
import { BUILDS } from '../../scripts/build/extension.ts';
import { elementOf } from '../../scripts/build/game-chunks.ts';
import {
  CEILING,
  CHROME_CEILING,
  filesFor,
  gzippedSize,
  pageFiles,
  widgetFiles,
} from '../../scripts/build/sizes.ts';

const PAGES = [
  ...BUILDS.flatMap(({ edition, folder }) =>
    ['popup.html', 'play.html', ...(edition === 'full' ? ['newtab.html'] : [])].map((page) => [
      folder,
      page,
    ]),
  ),
  ['web', 'index.html'],
];

const SURFACES = [
  ...PAGES.map(([build, page]) => ({
    name: `${build}/${page}`,
    folder: `.output/${build}`,
    filesOf: (game, tag) => pageFiles(build, page, game, tag),
  })),
  { name: 'the widget', folder: 'dist', filesOf: widgetFiles },
];

const isChrome = ({ folder }) => folder.startsWith('.output/chrome');

function sourcesOf(folder, files) {
  const graph = readChunkGraph(folder);
  return files.flatMap((file) => graph[file.slice(folder.length + 1)]?.sources ?? []);
}

const gamesIn = (sources) =>
  new Set(
    sources.flatMap((path) => /\/games\/(\w+)\/(?!index\.ts|element\.ts)/.exec(path)?.[1] ?? []),
  );

describe.each(SURFACES)('$name', ({ folder, filesOf }) => {
  const ceiling = isChrome({ folder }) ? CHROME_CEILING : CEILING;

  test.each(GAMES)('keeps $name under the ceiling in every language', ({ id }) => {
    for (const tag of LANGUAGE_TAGS)
      expect(gzippedSize(filesOf(id, tag)), tag).toBeLessThanOrEqual(ceiling);
  });
});

test.each(SURFACES.filter(isChrome))(
  '$name has every game in one script',
  ({ folder, filesOf }) => {
    const files = new Set(GAMES.flatMap(({ id }) => filesOf(id, 'en')));
    const withGames = [...files].filter((file) => gamesIn(sourcesOf(folder, [file])).size > 0);
    expect(withGames).toEqual([`${folder}/chunks/shell.js`]);
  },
);

describe.each(SURFACES.filter((one) => !isChrome(one)))('$name', ({ folder, filesOf }) => {
  test.each(GAMES)('loads $name whole, with no more of another game than its loaders', ({ id }) => {
    const sources = sourcesOf(folder, filesOf(id, 'en'));
    expect(sources).toContain(`lib/games/${id}/records/index.ts`);
    expect([...gamesIn(sources)]).toEqual([id]);
  });

  test('has no script that needs two games', () => {
    for (const file of Object.keys(readChunkGraph(folder)))
      expect(gamesIn(sourcesOf(folder, filesFor(folder, [file], []))).size, file).toBeLessThan(2);
  });
});

test.each(GAMES)('the script of $name’s widget needs no file that the entry has not', ({ id }) => {
  const entry = readFileSync('dist/tilebreak.js', 'utf8');
  const { needs } = Object.values(readChunkGraph('dist')).find(({ sources }) =>
    sources.includes(elementOf(id)),
  );
  for (const file of needs) expect(entry).toContain(file);
});

test('the code for every option of a widget is in what was counted', () => {
  const counted = new Set(GAMES.flatMap((game) => widgetFiles(game.id, 'en')));
  const graph = readChunkGraph('dist');
  const later = Object.keys(graph).flatMap((file) =>
    counted.has(`dist/${file}`) ? [] : graph[file].sources,
  );
  const isForOptions = (path) => /^entrypoints\/|\/(embed|widget|records)\//.test(path);
  expect(later.filter(isForOptions)).toEqual([]);
});

test('tilebreak/elements stands alone, and is at most 3 kB gzipped', () => {
  expect(readFileSync('dist/elements.js', 'utf8')).not.toMatch(/\bimport\b/);
  expect(gzippedSize(['dist/elements.js'])).toBeLessThanOrEqual(3000);
});
