import type { AppCatalogs } from '../catalogs.ts';
import { countOf, number } from './grammar.ts';

export const typedWord: AppCatalogs['typedWord'] = {
  wordProblem(problem) {
    switch (problem.code) {
      case 'no-word':
        return 'Falta uma palavra aqui.';
      case 'not-a-letter':
        return `“${problem.character}” não é uma das letras deste jogo.`;
      case 'wrong-length':
        return `Tem ${countOf(problem.length, 'letra', 'letras')} e precisa ter ${problem.shortest < problem.longest ? `de ${problem.shortest} a ` : ''}${problem.longest}.`;
    }
  },
  offensive: 'Esta palavra é ofensiva para muitas pessoas.',
  captionProblem: ({ limit, extra }) =>
    `O limite é de ${number(limit)} caracteres. Há ${number(extra)} a mais.`,
};

export const hardMode: AppCatalogs['hardMode'] = {
  ignoredClue(clue, letter) {
    if (clue.kind === 'misplaced') return `A ${clue.index + 1}ª letra não pode ser ${letter}`;
    if (clue.kind === 'excess')
      return clue.count === 0
        ? `O palpite não pode ter a letra ${letter}`
        : `O palpite só pode ter ${['uma letra', 'duas letras'][clue.count - 1] ?? `${clue.count} letras`} ${letter}`;
    if (clue.kind === 'moved') return `A ${clue.index + 1}ª letra deve ser ${letter}`;
    const { count } = clue;
    return `O palpite deve ter ${count === 1 ? 'a letra' : `${['duas', 'três'][count - 2] ?? count} letras`} ${letter}`;
  },
};
