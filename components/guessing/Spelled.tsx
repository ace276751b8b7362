import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import type { Language } from '../../lib/words/languages/language.ts';
import { loadSpelling } from '../../lib/words/word-lists.ts';
import { useLoaded } from '../app/hooks/use-loaded.ts';

type Props = {
  language: Language;
  word: string;
  own?: { spellingOf(word: string): string | undefined };
  class?: string;
};

/** A secret as it is written, with the accents that play drops. */
export function Spelled({ language, word, own, ...attributes }: Props): VNode {
  const load = useCallback(
    // The player did not ask for the accents, so the word does without them if they fail to load.
    async (plain: string) => ({
      text: own?.spellingOf(plain) ?? (await loadSpelling(language, plain).catch(() => plain)),
    }),
    [language, own],
  );
  const spelling = useLoaded(word, load);
  return (
    <b {...attributes} lang={language.tag} translate={false}>
      {language.display(spelling === 'loading' ? word : spelling.text)}
    </b>
  );
}
