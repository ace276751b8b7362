import type { EntryProblem } from '../../../games/quartiles/rules/creator.ts';
import type { Flaw } from '../../../games/quartiles/rules/fairness.ts';
import { ENGLISH } from '../../../languages/english.ts';
import { commaList } from '../grammar.ts';
import { typedWordMessages } from '../typed-words.ts';

function entryProblem(problem: EntryProblem): string {
  if (problem.code === 'repeated') return 'This word is already on the board.';
  return problem.code === 'offensive'
    ? typedWordMessages.offensive
    : typedWordMessages.wordProblem(problem);
}

/** Making a board, and what can be wrong with one. */
export const quartilesCreatorMessages = {
  catalogName: 'quartilesCreator' as const,
  title: 'Create a board',
  lead: 'Type five words of 8 to 16 letters. Each will be cut into four tiles.',
  word: (number: number): string => `Word ${number}`,
  boardName: 'Title',
  cut: 'Cut into tiles',
  entryProblem,
  unusableWord: (problem: EntryProblem): string =>
    `One of this board’s words cannot be used. ${entryProblem(problem)}`,
  cuts: 'Cuts',
  cutsOf: (word: string): string => `Cuts of ${word}`,
  fair: 'A fair board.',
  unfair: 'Playable, but not quite fair.',
  flaw(flaw: Flaw): string {
    switch (flaw.code) {
      case 'repeated-tile':
        return `The tile ${ENGLISH.display(flaw.letters)} appears more than once.`;
      case 'extra-quartile':
        return `${ENGLISH.display(flaw.letters)} is one more four-tile word.`;
      case 'two-spellings':
        return `${ENGLISH.display(flaw.letters)} can be made in two ways.`;
      case 'offensive':
        return 'The tiles can spell an offensive word.';
      case 'offensive-tile':
        return 'One of the tiles reads as an offensive word.';
      case 'short-of-expert':
        return `Familiar words score only ${flaw.score}, short of Expert.`;
      case 'too-few-words':
        return `It has only ${flaw.count} words; ${flaw.limit} is the usual least.`;
      case 'too-many-words':
        return `It has ${flaw.count} words; ${flaw.limit} is the usual most.`;
    }
  },
  unknownWords: (words: string[]): string =>
    `Not in the dictionary, so check the spelling: ${commaList(words)}.`,
  summary: (words: number, score: number): string => `${words} words, top score ${score}`,
  back: 'Back',
  play: 'Play',
  unfairOwnBoard: '<quartiles-game>: this board is not quite fair.',
};
