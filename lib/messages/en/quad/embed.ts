import { quoted } from '../grammar.ts';

/** Quad's part of the embed page. */
export const quadEmbedMessages = {
  catalogName: 'quadEmbed' as const,
  ownWords: 'My four words',
  words: 'Four words of five letters',
  wordCount: (count: number): string => `Four words are needed, and this list has ${count}.`,
  badWord: (text: string, problem: string): string => `${quoted(text, 24)}: ${problem}`,
  twice: 'It is in the list twice.',
};
