import type { VNode } from 'preact';
import type { Language } from '../../../lib/words/languages/language.ts';
import { Spelled } from '../../guessing/Spelled.tsx';

/** Some of a game's words, as they are written. */
export function Secrets({ language, words }: { language: Language; words: string[] }): VNode {
  return (
    <>
      {words.map((word, index) => [index > 0 && ', ', <Spelled language={language} word={word} />])}
    </>
  );
}
