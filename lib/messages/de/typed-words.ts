import type { AppCatalogs } from '../catalogs.ts';
import { number } from './grammar.ts';

/** Such as “zweimal”, for a letter that a word has more than once. */
export const times = (count: number): string => ['zweimal', 'dreimal'][count - 2] ?? `${count}-mal`;

export const hardMode: AppCatalogs['hardMode'] = {
  ignoredClue(clue, letter) {
    if (clue.kind === 'misplaced') return `An ${clue.index + 1}. Stelle darf kein ${letter} stehen`;
    if (clue.kind === 'excess')
      return clue.count === 0
        ? `Das Wort darf kein ${letter} enthalten`
        : `Das Wort darf nur ${clue.count === 1 ? 'ein' : times(clue.count)} ${letter} enthalten`;
    if (clue.kind === 'moved') return `An ${clue.index + 1}. Stelle muss ${letter} stehen`;
    return `Das Wort muss ${clue.count === 1 ? 'ein' : times(clue.count)} ${letter} enthalten`;
  },
};

export const typedWord: AppCatalogs['typedWord'] = {
  wordProblem(problem) {
    switch (problem.code) {
      case 'no-word':
        return 'Hier fehlt ein Wort.';
      case 'not-a-letter':
        return `„${problem.character}“ gehört nicht zu den Buchstaben dieses Spiels.`;
      case 'wrong-length':
        return `Das Wort hat ${number(problem.length)} Buchstaben, braucht aber ${problem.shortest < problem.longest ? `${problem.shortest} bis ` : ''}${problem.longest}.`;
    }
  },
  offensive: 'Dieses Wort empfinden viele als anstößig.',
  captionProblem: ({ limit, extra }) =>
    `Erlaubt sind ${number(limit)} Zeichen. Der Text hat ${number(extra)} zu viel.`,
};
