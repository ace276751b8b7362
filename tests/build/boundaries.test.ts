import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, posix, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { GAMES } from '../../lib/games/index.ts';
import { filesIn } from '../../scripts/files-in.ts';
import { scratchFolder } from '../support/commands.ts';

const SHELL = 'only through lib/games/index.ts';
const NEIGHBOUR = 'No game imports another';
const GUESSING = 'nothing of the guessing games';

const IMPORTS = [
  ['lib/storage/a.ts', '../games/chess/rules/game.ts', SHELL],
  ['lib/games/a.ts', './chess/index.ts', SHELL],
  ['components/app/a.ts', '../games/chess/Board.tsx', SHELL],
  ['components/game-parts/a.ts', '../../lib/games/chess/wording.ts', SHELL],
  ['components/games/chess/a.ts', '../go/Board.tsx', NEIGHBOUR],
  ['components/games/chess/b.ts', '../../../lib/games/go/rules/game.ts', NEIGHBOUR],
  ['lib/games/chess/rules/a.ts', '../../go/rules/game.ts', NEIGHBOUR],
  ['lib/games/chess/rules/deep/a.ts', '../../../go/rules/game.ts', NEIGHBOUR],
  ['lib/games/chess/rules/b.ts', '../records/games.ts', 'Rules know nothing'],
  ['lib/games/chess/records/a.ts', '../model/play.ts', 'know nothing'],
  ['lib/games/chess/model/a.ts', '../../../platform/clock.ts', 'A model is handed'],
  ['lib/models/a.ts', '../guessing/game.ts', GUESSING],
  ['components/app/b.ts', '../guessing/Grid.tsx', GUESSING],
  ['components/games/chess/d.ts', '../../guessing/Grid.tsx', undefined],
  ['lib/games/index.ts', './chess/index.ts', undefined],
  ['lib/storage/b.ts', '../games/index.ts', undefined],
  ['components/games/chess/c.ts', '../../../lib/games/chess/rules/game.ts', undefined],
  ['lib/games/chess/model/b.ts', '../rules/game.ts', undefined],
];

/** The linter's errors in each of these files. */
function lint(files) {
  const folder = scratchFolder();
  for (const path of ['biome.json', '.gitignore', 'scripts/lint'])
    cpSync(path, join(folder, path), { recursive: true });
  for (const [file, code] of files) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), code);
  }
  const { stdout } = spawnSync(resolve('node_modules/.bin/biome'), ['lint', '--reporter=github'], {
    cwd: folder,
    encoding: 'utf8',
  });
  return files.map(([file]) => stdout.split('\n').filter((line) => line.includes(`${file},line=`)));
}

test.each([
  ['an import', (path) => `export * from '${path}';\n`],
  ['a lazy import', (path) => `export const later = () => import('${path}');\n`],
])('the linter refuses %s that crosses a boundary, and no other', (_, codeFor) => {
  const errors = lint(IMPORTS.map(([file, path]) => [file, codeFor(path)]));
  for (const [index, [file, , refusal]] of IMPORTS.entries())
    expect(errors[index], file).toEqual(refusal ? [expect.stringContaining(refusal)] : []);
});

test.each(['hard-mode', 'no-repeat'])('the linter lets only a game name %s', (rule) => {
  const code = `export const rule = '${rule}';\n`;
  const files = ['lib/embed/a.ts', 'lib/games/chess/a.ts'].map((file) => [file, code]);
  expect(lint(files)).toEqual([[expect.stringContaining('no rule of a game')], []]);
});

test('outside the games’ folders and the catalogs, only three files name a game', () => {
  const name = new RegExp(GAMES.map(({ id }) => id.replace(/s$/, '')).join('|'), 'i');
  const naming = ['components', 'lib']
    .flatMap((top) => filesIn(top).map((path) => `${top}/${path}`))
    .filter(
      (path) =>
        !/\/(games\/[^/]+|elements|messages)\/|\/option-messages\.ts$|\/TileRow\./.test(path),
    )
    .filter((path) => name.test(path + readFileSync(path, 'utf8')));
  expect(naming).toEqual(['lib/brand.ts', 'lib/core/index.ts', 'lib/games/index.ts']);
});

test('no imports run in a circle, not even those of types', () => {
  const importsOf = (file) =>
    [...readFileSync(file, 'utf8').matchAll(/from '(\.[^']+\.tsx?)'/g)].map(([, path]) =>
      posix.join(file, '..', path),
    );
  const checked = new Set();
  function check(file, importers) {
    if (importers.includes(file)) expect.fail([...importers, file].join(' → '));
    if (!checked.has(file)) for (const next of importsOf(file)) check(next, [...importers, file]);
    checked.add(file);
  }
  for (const top of ['entrypoints', 'components', 'lib'])
    for (const path of filesIn(top)) if (/\.tsx?$/.test(path)) check(`${top}/${path}`, []);
  expect(checked).toContain('lib/games/index.ts');
});
