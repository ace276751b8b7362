// Why a word is refused. The games' own messages build on these.
import type { AppCatalogs } from '../catalogs.ts';
import { countOf } from './grammar.ts';

export const hardMode: AppCatalogs['hardMode'] = {
  ignoredClue(clue, letter) {
    if (clue.kind === 'misplaced') return `La ${clue.index + 1}ª lettera non può essere ${letter}`;
    if (clue.kind === 'excess')
      return clue.count === 0
        ? `Il tentativo non può contenere la ${letter}`
        : `Il tentativo può contenere solo ${['una', 'due'][clue.count - 1] ?? clue.count} ${letter}`;
    if (clue.kind === 'moved') return `La ${clue.index + 1}ª lettera deve essere ${letter}`;
    return `Il tentativo deve contenere ${['la', 'due', 'tre'][clue.count - 1] ?? clue.count} ${letter}`;
  },
};

export const typedWord: AppCatalogs['typedWord'] = {
  wordProblem(problem) {
    switch (problem.code) {
      case 'no-word':
        return 'Qui serve una parola.';
      case 'not-a-letter':
        return `«${problem.character}» non è tra le lettere di questo gioco.`;
      case 'wrong-length':
        return `Ha ${countOf(problem.length, 'lettera', 'lettere')}, ma ne servono ${problem.shortest < problem.longest ? `da ${problem.shortest} a ` : ''}${problem.longest}.`;
    }
  },
  offensive: 'Questa parola è offensiva per molti giocatori.',
  captionProblem: ({ limit, extra }) =>
    `Il limite è di ${limit} caratteri. Questo testo ne ha ${extra} in più.`,
};
