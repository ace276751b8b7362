import { useEffect, useState } from 'preact/hooks';
import { loadCoachWords } from '../../../lib/guessing/coach-words.ts';
import type { Language } from '../../../lib/languages/language.ts';
import { runInSlices } from '../../../lib/models/slices.ts';
import type { Steps } from '../../../lib/steps.ts';
import type { Words } from '../../../lib/words/load.ts';
import { useApp } from '../context.ts';

/**
 * What the coach makes of a finished game on the page's own thread, once it has. Closing the view stops it.
 *
 * @param work It runs again whenever this is another function.
 * @param isAsked The player asked for it, and so is to be told if the word lists do not load.
 */
export function useCoachWork<T>(
  language: Language,
  secret: string,
  work: (words: Words) => Steps<T>,
  isAsked: boolean,
): T | undefined {
  const { clock, loader } = useApp();
  const [result, setResult] = useState<T>();
  useEffect(() => {
    const running = new AbortController();
    const fetch = (): Promise<Words> => loadCoachWords(secret, false, language);
    (isAsked ? loader.load(fetch) : fetch())
      .then((words) => runInSlices(clock, work(words), running.signal))
      .then(setResult, () => undefined);
    return () => running.abort();
  }, [clock, loader, language, secret, work, isAsked]);
  return result;
}
