import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { GAMES } from '../../../lib/games/index.ts';
import { readChunkGraph } from '../../build/chunk-graph.ts';
import {
  elementsSize,
  FIRST_SCREEN_BUDGET,
  firstScreenSize,
  ownWordsSize,
  translationSize,
  widgetSize,
} from '../../build/sizes.ts';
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
  const reportFirstScreen = (what: string, bytes: number): void =>
    report(`First screen, ${what}`, bytes / 1000, FIRST_SCREEN_BUDGET / 1000, ' kB');
  const texts = { English: 0, 'the heaviest translation': translationSize() };
  for (const { id } of GAMES) {
    const sizes = {
      popup: firstScreenSize('chrome-mv3', 'popup.html', id),
      'new tab': firstScreenSize('chrome-mv3', 'newtab.html', id),
      site: firstScreenSize('web', 'index.html', id),
      widget: widgetSize(id),
    };
    for (const [surface, size] of Object.entries(sizes))
      for (const [language, more] of Object.entries(texts))
        reportFirstScreen(`${id}, ${surface}, ${language}`, size + more);
  }
  reportFirstScreen('a site’s own Wordle', ownWordsSize());
  report('Tile and row', elementsSize() / 1000, 3, ' kB');
  report('Store package, zipped', storePackage(BUILD).length / 1e6, 6, ' MB');
  for (const [folder, bytes] of packageContents())
    console.log(`          ${folder}: ${Math.round(bytes / 1000)} kB`);
}
