import { proxy, wrap } from 'comlink';
import type { Coach } from '../models/coach.ts';

export function startCoach(): Coach {
  const worker = new Worker(new URL('./coach-worker.ts', import.meta.url), { type: 'module' });
  const review = wrap<Coach['review']>(worker);
  // A worker that fails to load would otherwise leave the call waiting for ever.
  const failure = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
  return {
    review: (words, game, onProgress) =>
      Promise.race([review(words, game, proxy(onProgress)), failure]),
    stop: () => worker.terminate(),
  };
}
