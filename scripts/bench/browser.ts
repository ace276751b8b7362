import { GAMES } from '../../lib/games/index.ts';
import type { Difficulty } from '../../lib/guessing/difficulty.ts';
import { GUESSING_SETTINGS } from '../../lib/guessing/records/settings.ts';
import { lastNewerGame } from '../../lib/storage/kinds/device.ts';
import { SETTINGS } from '../../lib/storage/kinds/settings.ts';
import { TEN_YEARS_ON, tenYearsOfPlay } from './browser/history.ts';
import { hostOf, openLab, type Setup, staticTwin } from './browser/lab.ts';
import { compareOpenings } from './browser/opening.ts';
import { report, reportRatio } from './browser/report.ts';
import {
  type KeyTimes,
  measureHeap,
  measureKeys,
  measureKeysAmong,
  measureWakes,
} from './browser/running.ts';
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

async function benchOpening(what: string, setup: Setup, slowdowns = [1]): Promise<void> {
  const lab = await openLab({ ...setup, pages: PAGES });
  for (const slowdown of slowdowns) {
    for (const page of PAGES) {
      const times = await compareOpenings(
        [
          [lab, page],
          [lab, staticTwin(page)],
        ],
        { slowdown },
      );
      reportRatio(`Board shows, ${page}, ${what}, CPU ÷${slowdown}`, times, 1.25);
    }
  }
  await lab.close();
}

async function benchHistory(): Promise<void> {
  const history = await tenYearsOfPlay();
  for (const [language, settings] of Object.entries({ English: {}, German: IN_GERMAN })) {
    const veteran = await openLab({ records: { ...history, ...settings } });
    const novice = await openLab({ records: settings });
    for (const page of PAGES) {
      const times = await compareOpenings(
        [
          [veteran, page],
          [novice, page],
        ],
        { before: TEN_YEARS_ON },
      );
      reportRatio(`Ten years of history against none, ${page}, ${language}`, times, 1.2);
    }
    await Promise.all([veteran.close(), novice.close()]);
  }
}

function reportKeys(what: string, ours: KeyTimes, baseline: KeyTimes): void {
  const times = [ours, baseline].map(
    ({ median, worst }) => `${median.toFixed(0)} ms, p95 ${worst.toFixed(0)} ms`,
  );
  report(`Keys that miss the next frame, ${what}`, ours.late, 0, '', times.join(' against '));
}

async function benchKeys(): Promise<void> {
  const page = 'newtab.html';
  const lab = await openLab({ pages: [page] });
  for (const slowdown of SLOWDOWNS) {
    const ours = await measureKeys(lab, page, slowdown);
    reportKeys(`CPU ÷${slowdown}`, ours, await measureKeys(lab, staticTwin(page), slowdown));
  }
  const alone = await measureKeys(lab, page, 1);
  const among = await measureKeysAmong(lab, page, TABS);
  reportKeys(`${TABS} tabs against one`, among, alone);
  report('Wakes of the hidden tabs during those keys', among.wakes, 0, '');
  report('Wakes a minute, new tab without focus', await measureWakes(lab, page), 1, '');
  await lab.close();
}

async function benchEachGame(): Promise<void> {
  for (const { id } of GAMES) {
    // A browser of its own, since pages of one extension share a heap.
    const lab = await openLab({ records: lastNewerGame.entry(id) });
    const bare = await measureHeap(lab, 'licenses/word-list.txt');
    const heap = await measureHeap(lab, 'popup.html');
    report(`Heap, ${id} in the popup`, heap, 1.8, ' MB', `an empty page has ${bare.toFixed(2)} MB`);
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
  await benchOpening('English', {}, SLOWDOWNS);
  await benchOpening('German', { records: IN_GERMAN });
  await benchOpening('Firefox', { name: 'firefox' });
  await benchHistory();
  await benchKeys();
  await benchEachGame();
  await benchLongGames();
}
