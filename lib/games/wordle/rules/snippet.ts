import { ENGLISH } from '../../../languages/english.ts';
import { plainWord } from '../../../languages/typed.ts';
import type { CaptionProblem } from '../../../sharing/code.ts';
import { captionProblem } from '../../../sharing/code.ts';
import { wordsIn } from '../../../widget/options.ts';
import type { Design, SnippetRules } from '../../../widget/snippet.ts';
import { challengeCode } from './link.ts';
import { secretProblem } from './secret.ts';

export const clueProblemOf = ({ puzzle, fields }: Design): CaptionProblem | undefined =>
  puzzle === 'secret' ? captionProblem(fields.clue?.trim() ?? '') : undefined;

/** A code, so that the page's source does not show the word. A bad word stays, for the game to explain. */
function secretOf(design: Design): string {
  const { secret = '', clue = '' } = design.fields;
  const word = plainWord(ENGLISH, secret);
  return secretProblem(word)
    ? secret
    : challengeCode({ secret: word, clue: clueProblemOf(design) ? '' : clue.trim() });
}

export const wordleSnippet: SnippetRules = {
  tag: 'wordle-game',
  isSinglePuzzle: ({ puzzle }) => puzzle === 'secret',
  isDailyList: ({ puzzle, mode, fields }) =>
    puzzle === 'list' && (mode ? mode === 'daily' : !!fields.start),
  isFaulty: (design) => !!clueProblemOf(design),
  attributesOf(design) {
    const { puzzle, fields } = design;
    return {
      secret: puzzle === 'secret' && secretOf(design),
      words: puzzle === 'list' && wordsIn(fields.list ?? '').join(' '),
      start: puzzle === 'list' && (fields.start || undefined),
      length: puzzle === 'ours' && (fields.length || undefined),
      'hard-mode': !!fields.hardMode && '',
    };
  },
};
