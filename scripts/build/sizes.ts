import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { gzipSync } from 'node:zlib';
import { LANGUAGE_TAGS } from '../../lib/languages/tags.ts';
import { readChunkGraph } from './chunk-graph.ts';

/** Gzipped bytes of JS and CSS before a board shows. */
export const FIRST_SCREEN_BUDGET = 100_000;

const gzipped = (files: string[]): number =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);

/** These files of a build, the chunks that hold these sources, and all that they need at once. */
export function filesFor(folder: string, first: string[], sources: string[]): string[] {
  const graph = readChunkGraph(folder);
  const files = new Set(first);
  for (const source of sources) {
    const holders = Object.keys(graph).filter((file) => graph[file]?.sources.includes(source));
    if (holders.length === 0) throw new Error(`No chunk of ${folder} holds ${source}.`);
    for (const file of holders) files.add(file);
  }
  for (const file of files) for (const needed of graph[file]?.needs ?? []) files.add(needed);
  return [...files].map((file) => posix.join(folder, file));
}

const recordsOf = (game: string): string => `lib/games/${game}/records/index.ts`;

/** The scripts and style sheets that a built page loads before it shows a game's board. */
export function firstScreenFiles(build: string, page: string, game: string): string[] {
  const html = readFileSync(`.output/${build}/${page}`, 'utf8');
  const links = [...html.matchAll(/(?:src|href)="\.?\/([^"]+\.(?:js|css))"/g)];
  return filesFor(
    `.output/${build}`,
    links.map(([, path = '']) => path),
    [`components/games/${game}/screen.tsx`, recordsOf(game)],
  );
}

/** The same for a game's element, on its built-in puzzles. */
export const widgetFiles = (game: string): string[] =>
  filesFor('dist', ['tilebreak.js'], [`entrypoints/widget/${game}-options.ts`, recordsOf(game)]);

/** The same for Wordle's element with a site's own words. */
export const ownWordsFiles = (): string[] =>
  filesFor(
    'dist',
    ['tilebreak.js'],
    ['entrypoints/widget/wordle-options.ts', 'entrypoints/widget/wordle-own-words.ts'],
  );

export const firstScreenSize = (build: string, page: string, game: string): number =>
  gzipped(firstScreenFiles(build, page, game));
export const widgetSize = (game: string): number => gzipped(widgetFiles(game));
/** What the heaviest translation adds to a first screen of the site. It is the same on every surface. */
export const translationSize = (): number =>
  Math.max(
    ...LANGUAGE_TAGS.filter((tag) => tag !== 'en').map((tag) => {
      const english = firstScreenFiles('web', 'index.html', 'wordle');
      const files = filesFor('.output/web', [], [`lib/messages/${tag}.json`]);
      return gzipped(files.filter((file) => !english.includes(file)));
    }),
  );
export const ownWordsSize = (): number => gzipped(ownWordsFiles());
export const elementsSize = (): number => gzipped(['dist/elements.js']);
