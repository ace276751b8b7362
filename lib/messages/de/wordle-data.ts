import type { WordleCatalogs } from '../catalogs.ts';
import { countOf, number, quoted } from './grammar.ts';

const impossible = (reason: string): string => `Diese Zahlen können nicht stimmen: ${reason}.`;

const games = (count: number): string => countOf(count, 'Spiel', 'Spiele');

export const wordleData: WordleCatalogs['wordleData'] = {
  sources: {
    nyt: 'New York Times',
    'react-wordle': 'Eine react-wordle-Website',
    other: 'Ein anderes Wordle',
  },
  // The figures are copied from an English screen, so each keeps its English label.
  fields: {
    played: 'Gespielt (Played)',
    winRate: 'Quote (Win\u00a0%)',
    streak: 'Serie (Current Streak)',
    bestStreak: 'Beste Serie (Max Streak)',
  },
  winsIn: (guesses) => `Siege im ${guesses}. Versuch`,
  wherePlayed: 'Wo du gespielt hast',
  copyFigures:
    'Übernimm die vier Zahlen von deiner Statistikseite oder füge ihren ganzen englischen Text hier ein.',
  winsLegend: 'Die sechs Balken unter „Guess Distribution“ (optional)',

  streakIsHere: (days) =>
    `Deine Serie von ${countOf(days, 'Tag', 'Tagen')} ist da. Tagesrätsel setzen sie fort; „Endlos“ hat eine eigene Serie.`,
  recordIsHere: 'Deine Zahlen sind da, in deiner Statistik unter „Täglich“.',
  playToday: 'Zum Tagesrätsel',
  done: 'Fertig',
  recordFrom: (source) =>
    `Das ist deine Statistik von ${{ nyt: 'der New York Times', 'react-wordle': 'einer react-wordle-Website', other: 'einem anderen Wordle' }[source]}.`,
  countsForEnglish: 'Diese Bilanz zählt für die englischen Wörter.',
  replacesEarlier: 'Sie ersetzt die zuvor von dort importierte.',
  carriesStreak: 'Löse das Tagesrätsel von heute oder morgen, um die Serie fortzusetzen.',
  streakGoesOn: 'Die Serie geht hier weiter.',
  streakEnded: 'Die Serie ist beendet.',
  streakLostToday: 'Die Serie ist beendet, weil du das heutige Tagesrätsel hier verloren hast.',
  streakLapsed: (days) =>
    `Die Serie ist beendet: Der letzte Sieg war vor ${countOf(days, 'Tag', 'Tagen')}.`,
  importedOn: (count, date) => `${games(count)}, importiert am ${date}`,
  remove: 'Entfernen',
  removeNamed: (source) => `Entfernen: ${source}`,
  removeTitle: 'Diesen Import entfernen?',
  removeWarning: 'Seine Spiele und seine Serie verschwinden aus deiner Statistik.',
  removed: 'Der Import wurde entfernt.',

  dailyMode: 'Wordle-Tagesrätsel',
  dailyModeIn: (language) => `Wordle-Tagesrätsel (${language})`,
  unlimitedModeIn: (language) => `Endlos (${language})`,
  unlimitedMode: (length) => `Endlos (${length} Buchstaben)`,
  problem(problem) {
    switch (problem.code) {
      case 'missing':
        return `„${problem.field}“ fehlt.`;
      case 'no-stats':
        return 'Das stammt von der New York Times, enthält aber keine Statistik. Wenn du dort abgemeldet bist, speichert sie im Browser keine.';
      case 'unclear-bars':
        return 'Die Zahlen unter „Guess Distribution“ ergeben keine sechs Balken.';
      case 'not-a-percentage':
        return impossible(
          `Bei „${problem.field}“ steht ${quoted(problem.text, 40)}, erlaubt ist 0 bis 100`,
        );
      case 'bars-against-rate':
        return `Diese Zahlen widersprechen sich: Die Balken ergeben ${countOf(problem.charted, 'Sieg', 'Siege')}, also ${number(Math.round((100 * problem.charted) / problem.played))}\u00a0% von ${countOf(problem.played, 'Spiel', 'Spielen')}, aber bei „Win\u00a0%“ steht ${number(problem.winRate)}. Korrigiere eins davon oder lass die Balken leer.`;
      case 'not-a-list':
        return `„${problem.field}“ muss eine Liste aus ${problem.length} Zahlen sein.`;
      case 'not-a-count':
        return impossible(
          `Bei „${problem.field}“ steht ${quoted(problem.text, 40)}, erlaubt sind ganze Zahlen ab 0`,
        );
      case 'count-too-high':
        return impossible(
          `Bei „${problem.field}“ steht ${number(problem.count)}, das ist unrealistisch viel`,
        );
      case 'won-over-played':
        return impossible(
          `Es wurden mehr Spiele gewonnen (${number(problem.won)}) als gespielt (${number(problem.played)})`,
        );
      case 'chart-over-won':
        return impossible(
          `Die Siege nach Anzahl der Versuche ergeben zusammen ${number(problem.charted)}, insgesamt sind es aber ${number(problem.won)}`,
        );
      case 'failed-over-lost':
        return impossible(
          `Es gibt mehr Niederlagen (${number(problem.failed)}) als Spiele ohne Sieg (${number(problem.lost)})`,
        );
      case 'failed-over-played':
        return impossible(
          `Es wurden mehr Spiele verloren (${number(problem.failed)}) als gespielt (${number(problem.played)})`,
        );
      case 'too-many-games':
        return impossible(`${games(problem.played)} sind unrealistisch viele`);
      case 'streak-over-best':
        return impossible(
          `Die aktuelle Serie (${number(problem.streak)}) ist länger als die beste (${number(problem.bestStreak)})`,
        );
      case 'best-over-won':
        return impossible(
          `Die beste Serie (${number(problem.bestStreak)}) übersteigt die Zahl der Siege (${number(problem.won)})`,
        );
    }
  },
  evasiveMode: (language, length) => `Flüchtig mit ${length} Buchstaben (${language})`,
};
