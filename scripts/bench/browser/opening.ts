import { setTimeout as pause } from 'node:timers/promises';
import { quantile } from '../measure.ts';
import { numbersFrom, type Opener, type Visit } from './lab.ts';

/** For the guess to be stored, and for a closed page's process to wind down. */
const REST_MS = 200;

/**
 * Types a guess as soon as the board has been painted, and notes the end of the frames that have the
 * board and the guess's colours. A plural is never the secret, so one of its tiles is absent.
 */
const PLAY_AT_ONCE = `window.opening = (async () => {
  const frameWith = (selector) => new Promise(function look(done) {
    requestAnimationFrame(() => {
      const found = (document.querySelector('wordle-game')?.shadowRoot ?? document).querySelector(selector);
      if (!found) return look(done);
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => done([performance.now(), found]);
      port2.postMessage(0);
    });
  });
  const [shown, grid] = await frameWith('.grid');
  for (const key of [...'quips', 'Enter'])
    grid.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, composed: true, cancelable: true }));
  const [coloured] = await frameWith('.grid wordle-row[evaluations*=absent]');
  return [shown, coloured];
})();`;

/** So that an extension's next page opens on an empty board. */
const FORGET_GAME = `globalThis.chrome?.storage?.local.get().then((all) =>
  chrome.storage.local.remove(Object.keys(all).filter((key) => /unlimited|draft|move/.test(key))))`;

/** The median milliseconds of each side. */
export type Openings = { board: number[]; guess: number[] };

/** Opens a page of each side by turns. */
export async function compareOpenings(
  sides: [Opener, Opener],
  path: string,
  { runs, before = '', slowdown }: Visit & { runs: number },
): Promise<Openings> {
  const times: number[][][] = [[], []];
  for (let run = -2; run < runs; run++) {
    // Each goes first in every other round.
    for (const index of run % 2 ? ([0, 1] as const) : ([1, 0] as const)) {
      const page = await sides[index].open(path, { slowdown, before: before + PLAY_AT_ONCE });
      const time = await numbersFrom(page, 'opening');
      if (run >= 0) times[index]?.push(time);
      await pause(REST_MS);
      await page.evaluate(FORGET_GAME);
      await page.close();
      await pause(REST_MS);
    }
  }
  const medians = (step: number): number[] =>
    times.map((side) =>
      quantile(
        side.flatMap((time) => time[step] ?? []),
        0.5,
      ),
    );
  return { board: medians(0), guess: medians(1) };
}
