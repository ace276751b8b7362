import type { WordleCatalogs } from '../catalogs.ts';
import { countOf, number, quoted } from './grammar.ts';

const days = (count: number): string => countOf(count, 'giorno', 'giorni');

const wins = (count: number): string => countOf(count, 'vittoria', 'vittorie');

const impossible = (reason: string): string => `Questi numeri non tornano: ${reason}.`;

export const wordleData: WordleCatalogs['wordleData'] = {
  sources: {
    nyt: 'New York Times',
    'react-wordle': 'Un sito react-wordle',
    other: 'Un altro Wordle',
  },
  // Each keeps the English label that it is copied from.
  fields: {
    played: 'Partite (Played)',
    winRate: 'Vinte (Win\u00a0%)',
    streak: 'Serie (Current Streak)',
    bestStreak: 'Record (Max Streak)',
  },
  winsIn: (guesses) => `Vittorie in ${countOf(guesses, 'tentativo', 'tentativi')}`,
  wherePlayed: 'Dove hai giocato',
  copyFigures:
    'Ricopia i quattro numeri della schermata delle statistiche, o incolla qui tutto il suo testo.',
  winsLegend: 'Le sei barre di Guess Distribution (facoltative)',

  streakIsHere: (count) =>
    `La tua serie di ${days(count)} è arrivata. Continua con le parole del giorno; la modalità Infinito ha una serie a parte.`,
  recordIsHere: 'Il tuo storico è arrivato: è nelle statistiche «Del giorno».',
  playToday: 'Gioca la parola di oggi',
  done: 'Fatto',
  recordFrom: (source) =>
    `Questo è il tuo storico ${{ nyt: 'del New York Times', 'react-wordle': 'di un sito react-wordle', other: 'di un altro Wordle' }[source]}.`,
  countsForEnglish: 'Questi risultati valgono per le parole in inglese.',
  replacesEarlier: 'Sostituisce quello già importato dalla stessa fonte.',
  carriesStreak: 'Indovina la parola di oggi o di domani per continuarne la serie.',
  streakGoesOn: 'La sua serie continua qui.',
  streakEnded: 'La sua serie è finita.',
  streakLostToday: 'La sua serie è finita, perché qui hai perso la partita di oggi.',
  streakLapsed: (count) => `La sua serie è finita: l’ultima vittoria è di ${days(count)} fa.`,
  importedOn: (games, date) =>
    `${countOf(games, 'partita importata', 'partite importate')} in data ${date}`,
  remove: 'Rimuovi',
  removeNamed: (source) => `Rimuovi: ${source}`,
  removeTitle: 'Rimuovere questo storico?',
  removeWarning: 'Le sue partite e la sua serie spariranno dalle tue statistiche.',
  removed: 'Lo storico è stato rimosso.',

  dailyMode: 'Wordle del giorno',
  dailyModeIn: (language) => `Wordle del giorno (${language})`,
  unlimitedModeIn: (language) => `Infinito (${language})`,
  unlimitedMode: (length) => `Infinito a ${length} lettere`,
  problem(problem) {
    switch (problem.code) {
      case 'missing':
        return `Manca il valore «${problem.field}».`;
      case 'no-stats':
        return 'Viene dal New York Times, ma non contiene statistiche. Quel sito non le conserva nel browser di chi non ha effettuato l’accesso.';
      case 'unclear-bars':
        return 'I numeri sotto Guess Distribution non formano sei barre.';
      case 'not-a-percentage':
        return impossible(
          `${problem.field} vale ${quoted(problem.text, 40)}, ma serve un numero da 0 a 100`,
        );
      case 'bars-against-rate':
        return `Questi numeri si contraddicono: le barre danno in tutto ${wins(problem.charted)} su ${countOf(problem.played, 'partita', 'partite')} (${Math.round((100 * problem.charted) / problem.played)}%), ma Win\u00a0% vale ${number(problem.winRate)}. Correggi uno dei numeri o lascia vuote le barre.`;
      case 'not-a-list':
        return `${problem.field} deve essere una lista di ${problem.length} numeri.`;
      case 'not-a-count':
        return impossible(
          `${problem.field} vale ${quoted(problem.text, 40)}, ma serve un numero intero, da 0 in su`,
        );
      case 'count-too-high':
        return impossible(`${problem.field} vale ${number(problem.count)}, troppo per essere vero`);
      case 'won-over-played':
        return impossible(
          `le partite vinte (${number(problem.won)}) sono più di quelle giocate (${number(problem.played)})`,
        );
      case 'chart-over-won':
        return impossible(
          `le barre danno in tutto ${wins(problem.charted)}, contro ${countOf(problem.won, 'partita vinta', 'partite vinte')}`,
        );
      case 'failed-over-lost':
        return impossible(
          `le partite perse (${number(problem.failed)}) sono più di quelle giocate e non vinte (${number(problem.lost)})`,
        );
      case 'failed-over-played':
        return impossible(
          `le partite perse (${number(problem.failed)}) sono più di quelle giocate (${number(problem.played)})`,
        );
      case 'too-many-games':
        return impossible(`${number(problem.played)} partite sono troppe per essere vere`);
      case 'streak-over-best':
        return impossible(
          `la serie attuale (${number(problem.streak)}) supera la serie record (${number(problem.bestStreak)})`,
        );
      case 'best-over-won':
        return impossible(
          `la serie record (${number(problem.bestStreak)}) supera le partite vinte (${number(problem.won)})`,
        );
    }
  },
  evasiveMode: (language, length) => `Sfuggente a ${length} lettere (${language})`,
};
