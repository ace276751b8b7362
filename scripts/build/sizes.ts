import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { LanguageTag } from '../../lib/words/languages/tags.ts';
import { readChunkGraph } from './chunk-graph.ts';
import { elementOf, textOf, viewsOf } from './game-chunks.ts';

/** Gzipped bytes of code and text, up to a first guess. */
export const CEILING = 200_000;
/** The same in Chrome's extension, whose files hold every game and the typeface. */
export const CHROME_CEILING = 250_000;

export const gzippedSize = (files: string[]): number =>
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

/** The scripts and style sheets that a built page loads to play a game, without its words. */
export function pageFiles(
  build: string,
  page: string,
  game: string,
  language: LanguageTag,
): string[] {
  const html = readFileSync(`.output/${build}/${page}`, 'utf8');
  const links = [...html.matchAll(/(?:src|href)="\.?\/([^"]+\.(?:js|css))"/g)];
  return filesFor(
    `.output/${build}`,
    links.map(([, path = '']) => path),
    [viewsOf(game), textOf(language)],
  );
}

/** The same for a game's element. No option adds a file of code. */
export const widgetFiles = (game: string, language: LanguageTag): string[] =>
  filesFor('dist', ['tilebreak.js'], [elementOf(game), textOf(language)]);
