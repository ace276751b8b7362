import type { QuadCatalogs } from '../catalogs.ts';

export const quad: QuadCatalogs = {
  quadPlay: {
    begins: 'Trova quattro parole in nove tentativi. Ogni tentativo vale su tutte le griglie.',
    wordsAre: (words) => ['Le parole sono ', words],
    revealTitle: 'Svelare le parole?',
  },
  quadHelp: {
    title: 'Come si gioca',
    goal: 'Trova quattro parole segrete in nove tentativi. Ogni tentativo vale su tutte le griglie non ancora risolte, e ogni casella ti dice qualcosa della sua lettera in quella griglia:',
    keys: 'I quattro segni su un tasto sono la sua lettera nelle quattro griglie, da sinistra a destra. Una griglia risolta non ha segno.',
    modes:
      'Il gioco del giorno ha quattro parole al giorno, qui le stesse per tutti. Infinito non finisce mai.',
    review:
      'Dopo la partita, l’analisi mostra le parole lasciate da ogni tentativo e che cosa avrebbe giocato il coach.',
  },
  quadResult: {
    praise: 'Tutte e quattro!',
    missed: (words) => ['Da trovare: ', words],
    wordsWere: (words) => ['Le parole erano ', words],
    coachTook: 'Coach',
    coachChoice: (word) => ['Scelta del coach: ', word],
    coachAgrees: 'È anche la scelta del coach',
    solved: 'Risolta',
    wordsLeft: 'Le parole rimaste',
    method:
      'Il coach gioca una parola appena è certa. Altrimenti sceglie il tentativo che lascia meno da fare in tutte le griglie aperte.',
  },
};
