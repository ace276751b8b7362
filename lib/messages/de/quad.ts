import type { QuadCatalogs } from '../catalogs.ts';

export const quad: QuadCatalogs = {
  quadPlay: {
    begins: 'Finde vier Wörter in neun Versuchen. Jeder Versuch gilt auf allen vier Brettern.',
    wordsAre: (words) => ['Die Lösungen sind ', words],
    revealTitle: 'Lösungen ansehen?',
  },
  quadHelp: {
    title: 'Anleitung',
    goal: 'Finde vier geheime Wörter in neun Versuchen. Jeder Versuch gilt auf allen noch ungelösten Brettern, und jede Kachel sagt dir etwas über ihren Buchstaben auf diesem Brett:',
    keys: 'Die vier Markierungen einer Taste stehen für ihren Buchstaben auf den vier Brettern, von links nach rechts. Ein gelöstes Brett hat keine Markierung.',
    modes: 'Täglich gibt es vier Wörter, hier für alle dieselben. Endlos hört nie auf.',
    review:
      'Nach dem Spiel zeigt die Analyse, welche Wörter jeder Versuch übrig ließ und was der Coach gespielt hätte.',
  },
  quadResult: {
    praise: 'Alle vier!',
    missed: (words) => ['Nicht gefunden: ', words],
    wordsWere: (words) => ['Die Lösungen waren ', words],
    coachTook: 'Coach',
    coachChoice: (word) => ['Wahl des Coachs: ', word],
    coachAgrees: 'Auch die Wahl des Coachs',
    solved: 'Gelöst',
    wordsLeft: 'Die übrigen Wörter',
    method:
      'Der Coach spielt ein Wort, sobald es feststeht. Sonst wählt er den Versuch, der auf allen offenen Brettern zusammen am wenigsten übrig lässt.',
  },
};
