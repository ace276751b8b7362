import { GAMES } from '../../lib/games/index.ts';
import {
  elementsSize,
  FIRST_SCREEN_BUDGET,
  firstScreenSize,
  ownWordsSize,
  translationSize,
  widgetSize,
} from '../build/sizes.ts';
import { TEN_YEARS_ON, tenYearsOfPlay } from './browser/history.ts';
import { type Lab, openLab, staticTwin } from './browser/lab.ts';
import { compareOpenings } from './browser/opening.ts';
import { measureHeap, measureKeys, measureWakes } from './browser/running.ts';

const PAGES = ['popup.html', 'newtab.html'];
const SLOWDOWNS = [1, 4];

function report(what: string, figure: number, budget: number, unit: string, beside = ''): void {
  const shown = `${Number(figure.toFixed(2))}${unit} of ${budget}${unit}`;
  console.log(
    `${figure <= budget ? 'holds ' : 'MISSES'}  ${what.padEnd(46)}${shown.padEnd(20)}${beside}`,
  );
}

function reportRatio(what: string, [ours = 0, baseline = 0]: number[], budget: number): void {
  report(
    what,
    ours / baseline,
    budget,
    '×',
    `${ours.toFixed(0)} ms against ${baseline.toFixed(0)} ms`,
  );
}

async function benchSpeed(lab: Lab, slowdown: number): Promise<void> {
  for (const page of PAGES) {
    const times = await compareOpenings(
      [
        [lab, page],
        [lab, staticTwin(page)],
      ],
      { slowdown },
    );
    reportRatio(`Board shows, ${page}, CPU ÷${slowdown}`, times, 1.25);
  }
  const ours = await measureKeys(lab, 'newtab.html', slowdown);
  const bare = await measureKeys(lab, staticTwin('newtab.html'), slowdown);
  const [time, bareTime] = [ours, bare].map(
    ({ median, worst }) => `${median.toFixed(0)} ms, p95 ${worst.toFixed(0)} ms`,
  );
  report(
    `Keys that miss the next frame, CPU ÷${slowdown}`,
    ours.late,
    0,
    '',
    `${time} against ${bareTime}`,
  );
}

async function benchHistory(): Promise<void> {
  const [veteran, novice] = [await openLab(), await openLab()];
  await veteran.store(await tenYearsOfPlay());
  for (const slowdown of SLOWDOWNS) {
    const times = await compareOpenings(
      [
        [veteran, 'newtab.html'],
        [novice, 'newtab.html'],
      ],
      { slowdown, before: TEN_YEARS_ON },
    );
    reportRatio(`Ten years of history against none, CPU ÷${slowdown}`, times, 1.2);
  }
  await Promise.all([veteran.close(), novice.close()]);
}

async function benchHeap(): Promise<void> {
  for (const { id: game } of GAMES) {
    // A browser of its own, since pages of one extension share a heap.
    const lab = await openLab();
    await lab.store({ 'game.1': game });
    const bare = await measureHeap(lab, 'licenses/word-list.txt');
    report(
      `Heap, ${game} in the popup`,
      await measureHeap(lab, 'popup.html'),
      1.8,
      ' MB',
      `an empty page has ${bare.toFixed(2)} MB`,
    );
    await lab.close();
  }
}

/** Measures the last build against each budget, in Chromium. */
export async function benchBrowser(): Promise<void> {
  for (const { id } of GAMES) {
    const sizes = {
      ...Object.fromEntries(PAGES.map((page) => [page, firstScreenSize('chrome-mv3', page, id)])),
      site: firstScreenSize('web', 'index.html', id),
      widget: widgetSize(id),
    };
    const texts = { English: 0, 'the heaviest translation': translationSize() };
    for (const [surface, size] of Object.entries(sizes)) {
      for (const [language, more] of Object.entries(texts)) {
        const name = `First screen, gzipped, ${id}, ${surface}, ${language}`;
        report(name, (size + more) / 1000, FIRST_SCREEN_BUDGET / 1000, ' kB');
      }
    }
  }
  report(
    'First screen, gzipped, a site’s own Wordle',
    ownWordsSize() / 1000,
    FIRST_SCREEN_BUDGET / 1000,
    ' kB',
  );
  report('Tile and row, gzipped', elementsSize() / 1000, 3, ' kB');

  const lab = await openLab(PAGES);
  for (const slowdown of SLOWDOWNS) await benchSpeed(lab, slowdown);

  report('Wakes a minute, new tab without focus', await measureWakes(lab, 'newtab.html'), 1, '');
  await lab.close();
  await benchHeap();
  await benchHistory();
}
