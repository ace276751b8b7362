import type { AppCatalogs } from '../catalogs.ts';
import { countOf, number } from './grammar.ts';

/** Such as “twee keer”, for a letter that a word has more than once. */
export const times = (count: number): string => `${['twee', 'drie'][count - 2] ?? count} keer`;

export const hardMode: AppCatalogs['hardMode'] = {
  ignoredClue(clue, letter) {
    if (clue.kind === 'misplaced') return `De ${clue.index + 1}e letter mag geen ${letter} zijn`;
    if (clue.kind === 'excess')
      return clue.count === 0
        ? `Je poging mag geen ${letter} bevatten`
        : `Je poging mag maar ${clue.count === 1 ? 'één' : `${times(clue.count)} een`} ${letter} bevatten`;
    if (clue.kind === 'moved') return `De ${clue.index + 1}e letter moet een ${letter} zijn`;
    return `Je poging moet ${clue.count === 1 ? '' : `${times(clue.count)} `}een ${letter} bevatten`;
  },
};

export const typedWord: AppCatalogs['typedWord'] = {
  wordProblem(problem) {
    switch (problem.code) {
      case 'no-word':
        return 'Hier is een woord nodig.';
      case 'not-a-letter':
        return `‘${problem.character}’ hoort niet bij de letters van dit spel.`;
      case 'wrong-length':
        return `Het woord heeft ${countOf(problem.length, 'letter', 'letters')}, maar moet er ${problem.shortest < problem.longest ? `${problem.shortest} tot ` : ''}${problem.longest} hebben.`;
    }
  },
  offensive: 'Dit woord is voor veel spelers kwetsend.',
  captionProblem: ({ limit, extra }) =>
    `Het maximum is ${number(limit)} tekens. Dit zijn er ${number(extra)} te veel.`,
};
