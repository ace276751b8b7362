import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { WORD_LENGTH } from '../../lib/guessing/game.ts';
import type { SiteFile } from '../../lib/offline.ts';
import { filesIn } from '../files-in.ts';
import { type ChunkGraph, readChunkGraph } from './chunk-graph.ts';

/** What five-letter Wordle and Quad cannot do without, in any language. */
const USUAL_WORDS = new RegExp(
  `^data/(words/${WORD_LENGTH}|schedules/\\w+|languages/\\w+/(words|schedule|quad))\\.json`,
);
/** A list may have words of any length, and five of Quartiles need its lexicon. */
const WORDS_OF_LINKS = new RegExp(`${USUAL_WORDS.source}|^data/(words/|quartiles|familiar)`);
const OF_A_LANGUAGE = /(?<=^(?:data\/languages|lib\/messages)\/)(?!en)\w\w(?=\/|\.json$)/m;

/** The source of each chunk that holds only data, and that no code needs in order to start. */
function extrasIn(graph: ChunkGraph, usual: RegExp): Map<string, string> {
  const needed = new Set(Object.values(graph).flatMap(({ needs }) => needs));
  const isExtra = (source: string): boolean =>
    /^(data|public)\//.test(source) && !usual.test(source);
  return new Map(
    Object.entries(graph).flatMap(([url, { sources }]) =>
      sources[0] && sources.every(isExtra) && !needed.has(url) ? [[url, sources[0]]] : [],
    ),
  );
}

/** These files of a folder, in the order in which a browser is to save them. */
function describe(folder: string, urls: string[], graph: ChunkGraph, usual: RegExp): SiteFile[] {
  const extras = extrasIn(graph, usual);
  const setOf = (url: string): string => posix.dirname(extras.get(url) ?? '');
  // The small sets of data come first, so that the definitions hold up nothing else.
  const setSizes = new Map<string, number>();
  for (const url of extras.keys())
    setSizes.set(setOf(url), (setSizes.get(setOf(url)) ?? 0) + statSync(join(folder, url)).size);
  const rank = (url: string): number => (extras.has(url) && setSizes.get(setOf(url))) || 0;

  return urls
    .sort((a, b) => rank(a) - rank(b))
    .map((url) => ({
      url,
      revision: createHash('sha256')
        .update(readFileSync(join(folder, url)))
        .digest('hex')
        .slice(0, 12),
      isExtra: extras.has(url) || undefined,
      language: graph[url]?.sources.join('\n').match(OF_A_LANGUAGE)?.[0],
      month: extras.get(url)?.match(/\/(\d{4}-\d\d)\.json$/)?.[1],
    }));
}

/** Every file of the site as it is built so far. */
export const listSiteFiles = (folder: string): SiteFile[] =>
  describe(folder, filesIn(folder), readChunkGraph(folder), USUAL_WORDS);

/** The page that plays a link, and the site's copy of the widget. */
export function listLinkFiles(folder: string): SiteFile[] {
  const page = readFileSync(join(folder, 'game.html'), 'utf8');
  const graph = readChunkGraph('dist');
  const ofWidget = describe(join(folder, 'widget'), Object.keys(graph), graph, WORDS_OF_LINKS);
  const ofPage = describe(
    folder,
    ['game.html', ...(page.match(/assets\/[\w.-]+/g) ?? [])],
    {},
    USUAL_WORDS,
  );
  return [...ofPage, ...ofWidget.map((file) => ({ ...file, url: `widget/${file.url}` }))].map(
    (file) => ({ ...file, isForLinks: true }),
  );
}
