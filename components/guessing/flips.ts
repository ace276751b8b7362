import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { Cancel, Clock } from '../../lib/calendar/clock.ts';
import type { Play } from '../../lib/guessing/model/play.ts';

/** From the guess to the end of its last tile's flip, as timed in row-motion.css. */
const FLIP_MS = 1700;

export type Flips = {
  /** How many guesses have finished flipping. Nothing else may give a result away before its tiles do. */
  count: ReadonlySignal<number>;
  dispose(): void;
};

const isMotionReduced = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

export function followFlips(play: Play, clock: Clock): Flips {
  const flipped = signal({ board: '', rows: 0 });

  // A flip is not cancelled by the next guess: each row has its own.
  const running: Cancel[] = [];

  function cancelAll(): void {
    for (const cancel of running.splice(0)) cancel();
  }

  const stopFollowing = effect(() => {
    const now = { board: play.id.value, rows: play.used.value };
    const finish = (): void => {
      flipped.value = now;
    };
    if (now.board === flipped.peek().board && !isMotionReduced()) {
      running.push(clock.after(FLIP_MS, finish));
    } else {
      cancelAll();
      finish();
    }
  });

  return {
    count: computed(() => Math.min(play.used.value, flipped.value.rows)),
    dispose() {
      stopFollowing();
      cancelAll();
    },
  };
}
