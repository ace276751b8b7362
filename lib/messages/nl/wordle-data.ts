import type { WordleCatalogs } from '../catalogs.ts';
import { countOf, number, quoted } from './grammar.ts';

const impossible = (reason: string): string => `Deze cijfers kunnen niet kloppen: ${reason}.`;

const games = (count: number): string => countOf(count, 'spel', 'spellen');
const days = (count: number): string => countOf(count, 'dag', 'dagen');

export const wordleData: WordleCatalogs['wordleData'] = {
  sources: {
    nyt: 'New York Times',
    'react-wordle': 'Een react-wordle-site',
    other: 'Een andere Wordle',
  },
  // The figures are copied from an English screen, so each keeps its English label.
  fields: {
    played: 'Gespeeld (Played)',
    winRate: 'Winst (Win\u00a0%)',
    streak: 'Reeks (Current Streak)',
    bestStreak: 'Beste reeks (Max Streak)',
  },
  winsIn: (guesses) => `Gewonnen in ${guesses}`,
  wherePlayed: 'Waar je speelde',
  copyFigures:
    'Neem de vier cijfers van je statistiekenscherm over, of plak hier de hele Engelse tekst ervan.',
  winsLegend: 'De zes balken onder ‘Guess Distribution’ (optioneel)',

  streakIsHere: (count) =>
    `Je reeks van ${days(count)} is er. Met dagpuzzels zet je hem voort; de modus Vrij heeft een eigen reeks.`,
  recordIsHere: 'Je cijfers zijn er, in je statistieken onder Dagelijks.',
  playToday: 'Speel de dagpuzzel',
  done: 'Klaar',
  recordFrom: (source) =>
    `Dit zijn je statistieken van ${{ nyt: 'de New York Times', 'react-wordle': 'een react-wordle-site', other: 'een andere Wordle' }[source]}.`,
  countsForEnglish: 'Deze resultaten tellen voor de Engelse woorden.',
  replacesEarlier: 'Ze vervangen wat je daar eerder vandaan hebt geïmporteerd.',
  carriesStreak: 'Win de dagpuzzel van vandaag of morgen om de reeks voort te zetten.',
  streakGoesOn: 'De reeks loopt hier door.',
  streakEnded: 'De reeks is voorbij.',
  streakLostToday: 'De reeks is voorbij, want je hebt de dagpuzzel van vandaag hier verloren.',
  streakLapsed: (count) => `De reeks is voorbij: de laatste winst was ${days(count)} geleden.`,
  importedOn: (count, date) => `${games(count)}, geïmporteerd op ${date}`,
  remove: 'Verwijder',
  removeNamed: (source) => `Verwijder: ${source}`,
  removeTitle: 'Deze import verwijderen?',
  removeWarning: 'De spellen en de reeks ervan verdwijnen uit je statistieken.',
  removed: 'De import is verwijderd.',

  dailyMode: 'Wordle-dagpuzzel',
  dailyModeIn: (language) => `Wordle-dagpuzzel (${language})`,
  unlimitedModeIn: (language) => `Vrij (${language})`,
  unlimitedMode: (length) => `Vrij (${length} letters)`,
  problem(problem) {
    switch (problem.code) {
      case 'missing':
        return `‘${problem.field}’ ontbreekt.`;
      case 'no-stats':
        return 'Dit komt van de New York Times, maar bevat geen statistieken. Die worden niet in de browser bewaard als je daar bent uitgelogd.';
      case 'unclear-bars':
        return 'De getallen onder ‘Guess Distribution’ vormen geen zes balken.';
      case 'not-a-percentage':
        return impossible(
          `bij ‘${problem.field}’ staat ${quoted(problem.text, 40)}, en dat moet een getal van 0 tot en met 100 zijn`,
        );
      case 'bars-against-rate':
        return `Deze cijfers spreken elkaar tegen: de balken tellen op tot ${number(problem.charted)} keer winst, dus ${number(Math.round((100 * problem.charted) / problem.played))}% van ${games(problem.played)}, maar bij ‘Win\u00a0%’ staat ${number(problem.winRate)}. Verbeter een van beide, of laat de balken leeg.`;
      case 'not-a-list':
        return `‘${problem.field}’ moet een lijst van ${problem.length} aantallen zijn.`;
      case 'not-a-count':
        return impossible(
          `bij ‘${problem.field}’ staat ${quoted(problem.text, 40)}, en dat moet een geheel getal van 0 of meer zijn`,
        );
      case 'count-too-high':
        return impossible(
          `bij ‘${problem.field}’ staat ${number(problem.count)}, te veel om waar te zijn`,
        );
      case 'won-over-played':
        return impossible(
          `er zijn meer spellen gewonnen (${number(problem.won)}) dan gespeeld (${number(problem.played)})`,
        );
      case 'chart-over-won':
        return impossible(
          `de winst per aantal pogingen telt op tot ${number(problem.charted)}, maar er is ${number(problem.won)} keer gewonnen`,
        );
      case 'failed-over-lost':
        return impossible(
          `er zijn meer spellen verloren (${number(problem.failed)}) dan er zonder winst zijn gespeeld (${number(problem.lost)})`,
        );
      case 'failed-over-played':
        return impossible(
          `er zijn meer spellen verloren (${number(problem.failed)}) dan gespeeld (${number(problem.played)})`,
        );
      case 'too-many-games':
        return impossible(`${games(problem.played)} is te veel om waar te zijn`);
      case 'streak-over-best':
        return impossible(
          `de huidige reeks (${number(problem.streak)}) is langer dan de beste (${number(problem.bestStreak)})`,
        );
      case 'best-over-won':
        return impossible(
          `de beste reeks (${number(problem.bestStreak)}) is groter dan het aantal gewonnen spellen (${number(problem.won)})`,
        );
    }
  },
  evasiveMode: (language, length) => `Ontwijkend met ${length} letters (${language})`,
};
