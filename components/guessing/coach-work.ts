import { useEffect, useState } from 'preact/hooks';
import { loadCoachWords } from '../../lib/guessing/coach-words.ts';
import { runInSlices } from '../../lib/models/slices.ts';
import type { Steps } from '../../lib/steps.ts';
import type { Language } from '../../lib/words/languages/language.ts';
import type { Words } from '../../lib/words/load.ts';
import { useApp } from '../app/context.ts';

/** @param isAsked The player asked for it, and so is to be told if the word lists do not load. */
type UseWork<Played, T> = (language: Language, game: Played, isAsked: boolean) => T | undefined;

/**
 * A hook for what the coach makes of a finished game on the page's own thread. Closing the view stops
 * the work. The last result is kept, since a result card and its review ask for the same.
 */
export function coachWork<Played extends { secret: string }, T>(
  work: (words: Words, game: Played) => Steps<T>,
): UseWork<Played, T> {
  let last: { key: string; result: T } | undefined;
  return function useWork(language, game, isAsked) {
    const { clock, loader } = useApp();
    const key = JSON.stringify([language.tag, game]);
    const [done, setDone] = useState(last);
    useEffect(() => {
      if (last?.key === key) return setDone(last);
      const running = new AbortController();
      const fetch = (): Promise<Words> => loadCoachWords(game.secret, false, language);
      (isAsked ? loader.load(fetch) : fetch())
        .then((words) => runInSlices(clock, work(words, game), running.signal))
        .then(
          (result) => {
            last = { key, result };
            setDone(last);
          },
          () => undefined,
        );
      return () => running.abort();
    }, [clock, loader, key, isAsked]);
    return done?.key === key ? done.result : undefined;
  };
}
