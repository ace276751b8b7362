// Why a word is refused. The games' own messages build on these.
import type { AppCatalogs } from '../catalogs.ts';
import { countOf } from './grammar.ts';

export const hardMode: AppCatalogs['hardMode'] = {
  ignoredClue(clue, letter) {
    if (clue.kind === 'misplaced')
      return `La ${clue.index + 1}${clue.index === 0 ? 're' : 'e'} lettre ne peut pas être ${letter}`;
    if (clue.kind === 'excess')
      return clue.count === 0
        ? `L’essai ne peut pas contenir de ${letter}`
        : `L’essai ne peut contenir ${['qu’un', 'que deux'][clue.count - 1] ?? `que ${clue.count}`} ${letter}`;
    if (clue.kind === 'moved')
      return `La ${clue.index + 1}${clue.index === 0 ? 're' : 'e'} lettre doit être ${letter}`;
    return `L’essai doit contenir ${['un', 'deux', 'trois'][clue.count - 1] ?? clue.count} ${letter}`;
  },
};

export const typedWord: AppCatalogs['typedWord'] = {
  wordProblem(problem) {
    switch (problem.code) {
      case 'no-word':
        return 'Il faut un mot ici.';
      case 'not-a-letter':
        return `«\u00a0${problem.character}\u00a0» ne fait pas partie des lettres de ce jeu.`;
      case 'wrong-length':
        return `Ce mot a ${countOf(problem.length, 'lettre', 'lettres')}\u00a0; il en faut ${problem.shortest < problem.longest ? `de ${problem.shortest} à ` : ''}${problem.longest}.`;
    }
  },
  offensive: 'Ce mot est offensant pour beaucoup de joueurs.',
  captionProblem: ({ limit, extra }) =>
    `La limite est de ${limit} caractères. Il y en a ${extra} de trop.`,
};
