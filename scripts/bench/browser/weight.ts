import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { GAMES } from '../../../lib/games/index.ts';
import { LANGUAGE_TAGS } from '../../../lib/words/languages/tags.ts';
import { readChunkGraph } from '../../build/chunk-graph.ts';
import { CEILING, gzippedSize, pageFiles, widgetFiles } from '../../build/sizes.ts';
import { filesIn } from '../../files-in.ts';
import { storePackage } from '../../release/archives.ts';
import { report } from './report.ts';

const BUILD = '.output/chrome-mv3';

/** The zipped bytes of the store package, by the folder that each file's content comes from. */
function packageContents(): [folder: string, bytes: number][] {
  const graph = readChunkGraph(BUILD);
  const sizes = new Map<string, number>();
  for (const file of filesIn(BUILD)) {
    const source = graph[file]?.sources[0] ?? file;
    const folder = /^(data\/[\w-]+|lib\/messages|licenses)/.exec(source)?.[0] ?? 'the rest';
    const { length } = deflateRawSync(readFileSync(`${BUILD}/${file}`));
    sizes.set(folder, (sizes.get(folder) ?? 0) + length);
  }
  return [...sizes].sort(([, a], [, b]) => b - a);
}

export function benchWeight(): void {
  for (const { id } of GAMES) {
    const surfaces = {
      site: LANGUAGE_TAGS.map((tag) => gzippedSize(pageFiles('web', 'index.html', id, tag))),
      widget: LANGUAGE_TAGS.map((tag) => gzippedSize(widgetFiles(id, tag))),
    };
    for (const [surface, sizes] of Object.entries(surfaces)) {
      const [least, most] = [Math.min(...sizes) / 1000, Math.max(...sizes) / 1000];
      const what = `Code and text, ${id}, ${surface}, heaviest language`;
      report(what, most, CEILING / 1000, ' kB', `the lightest has ${least.toFixed(1)} kB`);
    }
  }
  report('Tile and row', gzippedSize(['dist/elements.js']) / 1000, 3, ' kB');
  report('Store package, zipped', storePackage(BUILD).length / 1e6, 8, ' MB');
  for (const [folder, bytes] of packageContents())
    console.log(`          ${folder}: ${Math.round(bytes / 1000)} kB`);
}
