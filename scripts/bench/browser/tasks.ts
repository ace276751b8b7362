import { setTimeout as pause } from 'node:timers/promises';
import { ENGLISH_KINDS, EVASIVE_KINDS } from '../../../lib/games/wordle/records/kinds.ts';
import { WORDLE_SETTINGS } from '../../../lib/games/wordle/records/settings.ts';
import { evade } from '../../../lib/guessing/evade.ts';
import { type Difficulty, newGame } from '../../../lib/guessing/game.ts';
import type { Records } from '../../../lib/storage/store.ts';
import { loadWords } from '../../../lib/words/load.ts';
import { type Lab, numbersFrom, openLab } from './lab.ts';
import { SETTLE_MS } from './running.ts';

export const WATCH_TASKS = `
  window.longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries().map(({ duration }) => duration)))
    .observe({ type: 'longtask' });`;

/** Enough to end a guessing game, whose result card then starts the coach. */
const GUESSES = 'raise count blimp fudge wharf jerky vozhd quack slate'.split(' ');

/** The tasks of over 50 ms from a page's opening to the end of a game. The browser reports no others. */
export async function measureLongTasks(lab: Lab, path: string): Promise<number[]> {
  const page = await lab.open(path, { before: WATCH_TASKS });
  await pause(SETTLE_MS);
  await page.click('pierce/.status-line');
  for (const guess of GUESSES) {
    await page.keyboard.type(guess, { delay: 50 });
    await page.keyboard.press('Enter');
  }
  await pause(2 * SETTLE_MS);
  const tasks = await numbersFrom(page, 'longTasks');
  await page.close();
  return tasks;
}

/** It leaves most of the words possible, which is the most work for a review. Hard mode allows it again. */
const STALL = 'fuzzy';
/** The last guesses of a long game are typed, and the others are stored. */
const TYPED = 4;

type LongGame = { records: Records; toType: string[] };

/** No game this long can keep to strict mode, so a strict one was begun so and went on as a hard one. */
async function longEvasiveGame(count: number, difficulty: Difficulty): Promise<LongGame> {
  const { answers } = await loadWords(5);
  const leftAfter = (guesses: string[]): string[] =>
    guesses.reduce((left, guess) => evade(left, guess).candidates, [...answers]);
  const ending = [STALL];
  for (let [next] = leftAfter(ending); next && !ending.includes(next); [next] = leftAfter(ending))
    ending.push(next);
  const guesses = [...Array.from({ length: count - ending.length }, () => STALL), ...ending];
  const stored = guesses.slice(0, -TYPED);
  const candidates = leftAfter([...new Set(stored)]);
  const [hard, strict] = [difficulty !== 'normal', difficulty === 'strict'];
  const game = { ...newGame(candidates[0] ?? '', hard), guesses: stored, candidates };
  return {
    toType: guesses.slice(-TYPED),
    records: {
      ...WORDLE_SETTINGS.evasive.entry({ value: true, stamp: 1 }),
      ...WORDLE_SETTINGS.hardMode.entry({ value: hard, stamp: 1 }),
      ...WORDLE_SETTINGS.strictMode.entry({ value: strict, stamp: 1 }),
      ...ENGLISH_KINDS.strictBoards.entry(strict ? [{ board: 1 }] : [], 'variant'),
      ...EVASIVE_KINDS.get(ENGLISH_KINDS)?.unlimited.entry({ round: 1, decks: {}, game }),
    },
  };
}

/** Less than a row's flip, after which the result card comes. */
const BEFORE_RESULT_MS = 1000;

/** The result card has a dash in its place until the coach has played. */
const COACH_FIGURE = 'xpath///*[@class="result-figures"]//dl/div[1]/dd[. > 0]';

/** The longest task at each step of an evasive game of so many guesses, or 0 if none is over 50 ms. */
export async function measureLongGame(
  count: number,
  difficulty: Difficulty,
): Promise<Record<string, number>> {
  const { records, toType } = await longEvasiveGame(count, difficulty);
  const lab = await openLab({ records });
  // The browser's own start would compete with the page's.
  await pause(SETTLE_MS);
  const page = await lab.open('newtab.html', { before: WATCH_TASKS });
  const longest: Record<string, number> = {};

  async function endStep(step: string, shown: string, wait = SETTLE_MS): Promise<void> {
    await page.waitForSelector(shown, { timeout: 0 });
    await pause(wait);
    longest[step] = Math.max(0, ...(await numbersFrom(page, 'longTasks.splice(0)')));
  }

  async function scroll(selector: string, deltaY: number): Promise<void> {
    await page.hover(selector);
    for (let turn = 0; turn < 20; turn++) {
      await page.mouse.wheel({ deltaY });
      await pause(50);
    }
  }

  await endStep('opening', '.grid');
  await page.click('.status-line');
  await page.keyboard.type(toType.join('\n'), { delay: 100 });
  await endStep('typing', '.grid');
  await page.keyboard.press('Enter');
  await endStep('winning guess', '.grid', BEFORE_RESULT_MS);
  await endStep('result card', COACH_FIGURE);
  await scroll('.grid', -300);
  await endStep('scrolling the board', '.grid');
  await page.click('button::-p-text(Review)');
  await endStep('review', '.line-chart');
  await scroll('.sheet-body', 300);
  await endStep('scrolling the review', '.line-chart');
  await page.reload({ timeout: 0 });
  await endStep('reopening', COACH_FIGURE);
  await lab.close();
  return longest;
}
