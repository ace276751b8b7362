import { hasCodedWord } from '../../../words/front-coding.ts';

/**
 * Why a real word is not among a board's words, if it is a real word. A British spelling is missing
 * only from a board that was made before those scored. Loads only its first letter's obscure words.
 */
export async function whyUnscored(word: string): Promise<'obscure' | 'british' | undefined> {
  const [obscure, british]: [{ default: string }, { default: string }] = await Promise.all([
    import(`../../../../data/rare/${word.charAt(0)}.json`),
    import('../../../../data/british.json'),
  ]);
  if (hasCodedWord(british.default, word)) return 'british';
  if (hasCodedWord(obscure.default, word)) return 'obscure';
}
