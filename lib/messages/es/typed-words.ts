import type { AppCatalogs } from '../catalogs.ts';
import { countOf, number } from './grammar.ts';

export const typedWord: AppCatalogs['typedWord'] = {
  wordProblem(problem) {
    switch (problem.code) {
      case 'no-word':
        return 'Aquí falta una palabra.';
      case 'not-a-letter':
        return `«${problem.character}» no es una de las letras de este juego.`;
      case 'wrong-length':
        return `Tiene ${countOf(problem.length, 'letra', 'letras')} y debe tener ${problem.shortest < problem.longest ? `de ${problem.shortest} a ` : ''}${problem.longest}.`;
    }
  },
  offensive: 'Esta palabra es ofensiva para muchas personas.',
  captionProblem: ({ limit, extra }) =>
    `El límite es de ${number(limit)} caracteres. Hay ${number(extra)} de más.`,
};

export const hardMode: AppCatalogs['hardMode'] = {
  ignoredClue(clue, letter) {
    if (clue.kind === 'misplaced') return `La ${clue.index + 1}.ª letra no puede ser ${letter}`;
    if (clue.kind === 'excess')
      return clue.count === 0
        ? `El intento no puede tener la letra ${letter}`
        : `El intento solo puede tener ${['una letra', 'dos letras'][clue.count - 1] ?? `${clue.count} letras`} ${letter}`;
    if (clue.kind === 'moved') return `La ${clue.index + 1}.ª letra debe ser ${letter}`;
    const { count } = clue;
    return `El intento debe tener ${count === 1 ? 'la letra' : `${['dos', 'tres'][count - 2] ?? count} letras`} ${letter}`;
  },
};
