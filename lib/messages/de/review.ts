import type { Known } from '../../games/wordle/rules/coach/lesson.ts';
import type { WordleCatalogs } from '../catalogs.ts';
import { commaList, countOf, number } from './grammar.ts';
import { times } from './typed-words.ts';

const PLACES = [
  'erster',
  'zweiter',
  'dritter',
  'vierter',
  'fünfter',
  'sechster',
  'siebter',
  'achter',
];

function knew(known: Known, letter: string): string {
  switch (known.kind) {
    case 'absent':
      return `kein ${letter} vorkommt`;
    case 'elsewhere':
      return `${letter} nicht an ${PLACES[known.index]} Stelle steht`;
    case 'moved':
      return `${letter} an ${PLACES[known.index]} Stelle steht`;
    case 'missing':
      return `${letter} ${known.count > 1 ? times(known.count) : 'im Wort'} vorkommt`;
  }
}

const words = (count: number): string => countOf(count, 'Wort', 'Wörter');

export const wordleReview: WordleCatalogs['wordleReview'] = {
  revealed: 'Du hast die Lösung angesehen, daher sind die Werte danach geschönt.',
  skill: 'Können',
  luck: 'Glück',
  lesson(what, { before, after, played }, display) {
    const all = number(before);
    switch (what.code) {
      case 'only-word':
        return 'Es war nur noch dieses Wort übrig.';
      case 'fair-chance':
        return `In der letzten Zeile hatte kein Wort eine bessere Chance als deins: 1 von ${all}.`;
      case 'first-try':
        return `Beim ersten Versuch! Die Chance dafür war 1 von ${all}.`;
      case 'played-before':
        return 'Dieses Wort hattest du schon gespielt, es hat dir also nichts verraten.';
      case 'well-played':
        return played.largest === 1
          ? `Gut gespielt: Damit lassen sich ${before === 2 ? 'die beiden' : `alle ${all}`} Wörter unterscheiden.`
          : `Gut gespielt: Von ${all} Wörtern bleiben höchstens ${number(played.largest)} übrig.`;
      case 'knew':
        return `Du wusstest, dass ${knew(what.known, display(what.known.letter))}.`;
    }
    const [better, { groups, largest }] = [display(what.better.guess), what.better];
    return {
      unlisted: `Dein Wort passt zu den Farben, steht aber anders als ${better} nicht auf der Liste des Coachs.`,
      'leaves-more': `${after > 0 ? 'Dein Wort' : 'Gewonnen, aber dein Wort'} hätte ${words(played.largest)} übrig lassen können, ${better} höchstens ${number(largest)}.`,
      'could-not-win': `Dein Wort konnte nicht die Lösung sein, ${better} schon.`,
      'fewer-groups': `${better} verrät mehr: Es kann ${number(groups)} Farbmuster ergeben, dein Wort nur ${number(played.groups)}.`,
      'harder-groups': `${better} lässt Wörter übrig, die leichter zu unterscheiden sind.`,
    }[what.code];
  },
  figures: 'Zahlen',
  figuresAndChoices: 'Zahlen und Alternativen',
  luckOf: (luck) => `Glück ${luck}.`,
  narrowed: (before, after) =>
    `Vorher ${words(before)}, danach ${after > 0 ? number(after) : 'gelöst'}.`,
  guess: 'Versuch',
  yours: (word) => [word, ' (deiner)'],
  mostLeft: 'Höchstens übrig',
  widened:
    'Die Lösung steht nicht auf der üblichen Liste des Coachs. Deshalb wird das ganze Spiel an einer größeren gemessen.',
  method:
    'Können beginnt bei 99 und sinkt um einen Punkt für jeden hundertstel Versuch, den dein Wort im Schnitt mehr kostet als das des Coachs. Glück gibt an, wie oft dir bei einer anderen möglichen Lösung mehr Wörter geblieben wären.',
  chart: 'Übrige Wörter',
  you: 'Du',
  coach: 'Coach',
  chartInWords: (yours, coachs) =>
    `Bei dir: ${commaList(yours.map(number))}. Beim Coach: ${commaList(coachs.map(number))}.`,
  solved: 'Gelöst',
  start: 'Start',
};
