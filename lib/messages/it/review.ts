import type { Known } from '../../games/wordle/rules/coach/lesson.ts';
import type { WordleCatalogs } from '../catalogs.ts';
import { commaList, countOf, number } from './grammar.ts';

const PLACES = ['prima', 'seconda', 'terza', 'quarta', 'quinta', 'sesta', 'settima', 'ottava'];

function knew(known: Known, letter: string): string {
  switch (known.kind) {
    case 'absent':
      return `la ${letter} non c’era`;
    case 'elsewhere':
      return `la ${letter} non era in ${PLACES[known.index]} posizione`;
    case 'moved':
      return `la ${letter} era in ${PLACES[known.index]} posizione`;
    case 'missing':
      return `la parola conteneva ${known.count > 1 ? known.count : 'la'} ${letter}`;
  }
}

export const wordleReview: WordleCatalogs['wordleReview'] = {
  revealed: 'La parola è stata svelata, quindi i punteggi successivi sono generosi.',
  skill: 'Abilità',
  luck: 'Fortuna',
  lesson(what, { before, after, played }, display) {
    const [most, words] = [number(played.largest), number(before)];
    switch (what.code) {
      case 'only-word':
        return 'Era l’unica parola rimasta.';
      case 'fair-chance':
        return `All’ultima riga, la tua parola aveva le stesse probabilità delle altre: una su ${words}.`;
      case 'first-try':
        return `Al primo colpo! Avevi una probabilità su ${words}.`;
      case 'played-before':
        return 'Avevi già giocato questa parola, quindi non ti ha detto nulla.';
      case 'well-played':
        return played.largest === 1
          ? `Bella mossa: distingue ${before === 2 ? 'le due' : `tutte e ${words} le`} parole.`
          : `Bella mossa: su ${words} parole ne lascia al massimo ${most}.`;
      case 'knew':
        return `Sapevi già che ${knew(what.known, display(what.known.letter))}.`;
    }
    const [better, { groups, largest }] = [display(what.better.guess), what.better];
    return {
      unlisted: `La tua parola rispetta i colori, ma non è nella lista del coach, a differenza di ${better}.`,
      'leaves-more': `La tua parola ${after > 0 ? '' : 'ha vinto, ma '}poteva lasciarne ${most}; ${better} al massimo ${number(largest)}.`,
      'could-not-win': `La tua parola non poteva essere la soluzione; ${better} sì.`,
      'fewer-groups': `${better} ti dice di più: può dare ${groups} combinazioni di colori, la tua parola ${played.groups}.`,
      'harder-groups': `${better} lascia parole più facili da distinguere.`,
    }[what.code];
  },
  figures: 'Numeri',
  figuresAndChoices: 'Numeri e altre scelte',
  luckOf: (luck) => `Fortuna: ${luck}.`,
  narrowed: (before, after) =>
    `${countOf(before, 'parola', 'parole')} prima, ${after > 0 ? `${number(after)} dopo` : 'poi la soluzione'}.`,
  guess: 'Tentativo',
  yours: (word) => [word, ' (il tuo)'],
  mostLeft: 'Lascia al massimo',
  widened:
    'La soluzione non è nella solita lista del coach, quindi tutta la partita è valutata su una lista più ampia.',
  method:
    'L’abilità è 99, meno un punto per ogni centesimo di tentativo che la tua scelta costa in media rispetto a quella del coach. La fortuna indica quanto spesso un’altra soluzione possibile ti avrebbe lasciato più parole.',
  chart: 'Parole rimaste',
  you: 'Tu',
  coach: 'Coach',
  chartInWords: (yours, coachs) =>
    `Tu: ${commaList(yours.map(String))}. Il coach: ${commaList(coachs.map(String))}.`,
  solved: 'Trovata',
  start: 'Inizio',
};
