// Other versions of the reviewer, to time today's against.
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Words } from '../../lib/core/index.ts';
import type { Played } from '../../lib/guessing/solver/review.ts';
import { finish, type Steps } from '../../lib/steps.ts';
import { checkOutBaseline, hasBaseline } from './baseline.ts';

/** Reviews a game with a new reviewer, as the worker does. */
export type Contender = (words: Words, game: Played) => unknown;

type ReviewModule<Result> = { createReviewer(words: Words): (game: Played) => Result };

/** Imports a module from a temporary folder, which `fill` gives its files. */
async function importCopy<Module>(path: string, fill: (folder: string) => void): Promise<Module> {
  const folder = mkdtempSync(join(tmpdir(), 'tilebreak-bench-'));
  try {
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    fill(folder);
    return await import(pathToFileURL(join(folder, path)).href);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The baseline's reviewer, unless this clone lacks that commit. */
export async function loadBaseline(): Promise<Contender | undefined> {
  if (!hasBaseline()) return;
  const { createReviewer } = await importCopy<ReviewModule<Steps<unknown>>>(
    'lib/guessing/solver/review.ts',
    (folder) => checkOutBaseline(folder, 'lib'),
  );
  return (words, game) => finish(createReviewer(words)(game));
}

const withoutGenerators = (source: string): string =>
  source
    .replaceAll('function*', 'function')
    .replaceAll(/^( +)\*(?=\w+\()/gm, '$1')
    .replaceAll(/yield[*;]/g, '');

/** Today's reviewer with each generator made a plain function, so that it cannot be paused. */
export async function loadUnpausable(): Promise<Contender> {
  const { createReviewer } = await importCopy<ReviewModule<unknown>>(
    'lib/guessing/solver/review.ts',
    (folder) => {
      cpSync('lib', join(folder, 'lib'), { recursive: true });
      const solver = join(folder, 'lib/guessing/solver');
      for (const file of readdirSync(solver).map((name) => join(solver, name)))
        writeFileSync(file, withoutGenerators(readFileSync(file, 'utf8')));
    },
  );
  return (words, game) => createReviewer(words)(game);
}
