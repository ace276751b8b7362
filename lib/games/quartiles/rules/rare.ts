import { frontDecode } from '../../../words/front-coding.ts';

/** Whether a word is real but too obscure to score in Quartiles. Loads only its first letter's words. */
export async function isRareWord(word: string): Promise<boolean> {
  const shard: { default: string } = await import(`../../../../data/rare/${word.charAt(0)}.json`);
  return frontDecode(shard.default).includes(word);
}
