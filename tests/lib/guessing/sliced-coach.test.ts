import { expect, test } from 'vitest';
import { loadCoachWords } from '../../../lib/guessing/coach-words.ts';
import { startCoach } from '../../../lib/guessing/model/coach.ts';
import { createReviewer } from '../../../lib/guessing/solver/review.ts';
import { finish } from '../../../lib/steps.ts';

const words = await loadCoachWords('crane', false);
const game = { secret: 'crane', guesses: ['fuzzy', 'moist', 'crane'], hard: false };

/** Each look at it takes 3 ms. */
function countingClock() {
  const clock = {
    looks: 0,
    pauses: 0,
    now: () => 3 * clock.looks++,
    after(_, callback) {
      clock.pauses++;
      const immediate = setImmediate(callback);
      return () => clearImmediate(immediate);
    },
  };
  return clock;
}

test('in slices the coach gives the same review, and pauses every few steps', async () => {
  const clock = countingClock();
  expect(await startCoach(clock).review(words, game)).toEqual(finish(createReviewer(words)(game)));
  expect(clock.pauses).toBeGreaterThan(20);
  expect(clock.looks / clock.pauses).toBeLessThanOrEqual(4);
});

test('once stopped, it does no more work', async () => {
  const clock = countingClock();
  const coach = startCoach(clock);
  coach.review(words, game);
  await new Promise(setImmediate);
  coach.stop();
  const { looks } = clock;
  await new Promise((done) => setTimeout(done, 20));
  expect(clock.looks).toBe(looks);
});
