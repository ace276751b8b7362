import { GAMES } from '../../lib/games/index.ts';
import type { Difficulty } from '../../lib/guessing/game.ts';
import { GUESSING_SETTINGS } from '../../lib/guessing/records/settings.ts';
import { lastGame } from '../../lib/storage/kinds/device.ts';
import { SETTINGS } from '../../lib/storage/kinds/settings.ts';
import { BASELINE, buildBaseline, hasBaseline } from './baseline.ts';
import { measureLongChat } from './browser/chat.ts';
import { TEN_YEARS_ON, tenYearsOfPlay } from './browser/history.ts';
import { hostOf, type Lab, type Opener, openLab, type Setup } from './browser/lab.ts';
import { compareOpenings } from './browser/opening.ts';
import { report, reportRatio } from './browser/report.ts';
import {
  type KeyTimes,
  measureHeap,
  measureKeys,
  measureKeysAmong,
  measureWakes,
} from './browser/running.ts';
import { openSlowSite } from './browser/slow-site.ts';
import { measureLongGame, measureLongTasks } from './browser/tasks.ts';
import { benchWeight } from './browser/weight.ts';

const PAGES = ['popup.html', 'newtab.html'];
const SLOWDOWNS = [1, 4];
const TABS = 30;
const LONG_GAMES = [150, 500];
const DIFFICULTIES: Difficulty[] = ['normal', 'hard', 'strict'];

const IN_GERMAN = {
  ...SETTINGS.language.entry({ value: 'de', stamp: 1 }),
  ...GUESSING_SETTINGS.language.entry({ value: 'de', stamp: 1 }),
};

const RUNS = 31;
/** The slow network makes an opening long, and also steady. */
const SLOW_RUNS = 7;

async function benchExtensionOpening(baseline: string, what: string, setup: Setup): Promise<void> {
  const labs: [Lab, Lab] = [await openLab(setup), await openLab({ ...setup, project: baseline })];
  for (const page of PAGES) {
    const { board, guess } = await compareOpenings(labs, page, { runs: RUNS });
    reportRatio(`First guess against ${BASELINE}, ${page}, ${what}`, guess, 0.55);
    reportRatio(`Board against ${BASELINE}, ${page}, ${what}`, board, 1);
  }
  for (const lab of labs) await lab.close();
}

async function benchFirstVisit(baseline: string): Promise<void> {
  const sites: [Opener, Opener] = [await openSlowSite('.'), await openSlowSite(baseline)];
  for (const [what, page] of Object.entries({ site: 'index.html', widget: hostOf('wordle') })) {
    const { board, guess } = await compareOpenings(sites, page, { runs: SLOW_RUNS });
    reportRatio(`First guess against ${BASELINE}, ${what}, slow first visit`, guess, 0.8);
    reportRatio(`Board against ${BASELINE}, ${what}, slow first visit`, board, 1.25);
  }
  for (const site of sites) await site.close();
}

/** Times the last build's opening against the baseline's. */
export async function benchOpenings(): Promise<void> {
  if (!hasBaseline()) return;
  const baseline = buildBaseline();
  await benchExtensionOpening(baseline, 'English', {});
  await benchFirstVisit(baseline);
  await benchExtensionOpening(baseline, 'German', { records: IN_GERMAN });
  await benchExtensionOpening(baseline, 'Firefox', { name: 'firefox' });
}

async function benchHistory(): Promise<void> {
  const history = await tenYearsOfPlay();
  for (const [language, settings] of Object.entries({ English: {}, German: IN_GERMAN })) {
    const veteran = await openLab({ records: { ...history, ...settings } });
    const novice = await openLab({ records: settings });
    for (const page of PAGES) {
      const visit = { runs: RUNS, before: TEN_YEARS_ON };
      const { guess } = await compareOpenings([veteran, novice], page, visit);
      reportRatio(`Ten years of history against none, ${page}, ${language}`, guess, 1.2);
    }
    await Promise.all([veteran.close(), novice.close()]);
  }
}

function reportKeys(what: string, { late, median, worst }: KeyTimes): void {
  const times = `${median.toFixed(0)} ms, p95 ${worst.toFixed(0)} ms`;
  report(`Keys that miss the next frame, ${what}`, late, 0, '', times);
}

async function benchKeys(): Promise<void> {
  const page = 'newtab.html';
  const lab = await openLab();
  for (const slowdown of SLOWDOWNS)
    reportKeys(`CPU ÷${slowdown}`, await measureKeys(lab, page, slowdown));
  const among = await measureKeysAmong(lab, page, TABS);
  reportKeys(`among ${TABS} tabs`, among);
  report('Wakes of the hidden tabs during those keys', among.wakes, 0, '');
  report('Wakes a minute, new tab without focus', await measureWakes(lab, page), 1, '');
  await lab.close();
}

async function benchEachGame(): Promise<void> {
  for (const { id } of GAMES) {
    // A browser of its own, since pages of one extension share a heap.
    const lab = await openLab({ records: lastGame.entry(id) });
    const bare = await measureHeap(lab, 'licenses/word-list.txt');
    const heap = await measureHeap(lab, 'popup.html');
    report(`Heap, ${id} in the popup`, heap, 4, ' MB', `an empty page has ${bare.toFixed(2)} MB`);
    for (const page of ['newtab.html', hostOf(id)]) {
      const tasks = await measureLongTasks(lab, page);
      report(`Tasks of over 50 ms, ${id}, ${page}`, tasks.length, 0, '', tasks.join(', '));
    }
    await lab.close();
  }
}

async function benchLongGames(): Promise<void> {
  for (const count of LONG_GAMES) {
    for (const difficulty of DIFFICULTIES) {
      const steps = Object.entries(await measureLongGame(count, difficulty));
      const slow = steps.flatMap(([step, time]) => (time > 0 ? `${step} ${time} ms` : []));
      const what = `Steps with a task of over 50 ms, ${count} evasive guesses, ${difficulty}`;
      report(what, slow.length, 0, '', slow.join(', '));
    }
  }
}

/** Measures the last build against each budget. */
export async function benchBrowser(): Promise<void> {
  benchWeight();
  await benchOpenings();
  await benchHistory();
  await benchKeys();
  await benchEachGame();
  await benchLongGames();
  const tasks = await measureLongChat();
  report('Tasks of over 50 ms, importing a ten-year chat', tasks.length, 0, '', tasks.join(', '));
}
