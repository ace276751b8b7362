import type { WordProblem } from '../../languages/typed.ts';
import type { CaptionProblem } from '../../sharing/caption.ts';

/** What is wrong with a word, a title or a clue that someone typed. */
export const typedWordMessages = {
  catalogName: 'typedWord' as const,
  wordProblem(problem: WordProblem): string {
    switch (problem.code) {
      case 'no-word':
        return 'A word is needed here.';
      case 'not-a-letter':
        return `“${problem.character}” is not a letter from A to Z.`;
      case 'wrong-length':
        return `It has ${problem.length} letters, and needs ${problem.shortest < problem.longest ? `${problem.shortest} to ` : ''}${problem.longest}.`;
    }
  },
  offensive: 'This word is offensive to many players.',
  captionProblem: ({ limit, extra }: CaptionProblem): string =>
    `The limit is ${limit} characters. This has ${extra} more.`,
};
