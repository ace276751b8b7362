import type { Clock } from '../calendar/clock.ts';
import type { Steps } from '../steps.ts';

/** Half a frame, so that the page can draw and hear keys in between. */
const SLICE_MS = 8;

/** Does long work on the page's own thread. Work that has been stopped never settles. */
export async function runInSlices<T>(
  clock: Clock,
  steps: Steps<T>,
  until: AbortSignal,
): Promise<T> {
  const pause = (): Promise<void> =>
    new Promise((resume) => {
      if (until.aborted) return;
      const cancel = clock.after(0, () => {
        until.removeEventListener('abort', cancel);
        resume();
      });
      until.addEventListener('abort', cancel);
    });

  for (;;) {
    await pause();
    const end = clock.now() + SLICE_MS;
    let step = steps.next();
    while (!step.done && clock.now() < end) step = steps.next();
    if (step.done) return step.value;
  }
}
