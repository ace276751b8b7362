import { BRAND } from '../../brand.ts';
import type { FirstScreenCatalogs } from '../catalogs.ts';

const RANK_NAMES = [
  'Neuling',
  'Lehrling',
  'Geselle',
  'Tüftler',
  'Wortschmied',
  'Experte',
  'Perfekt',
];

export const rankName = (rank: number): string => RANK_NAMES[Math.max(rank, 1) - 1] ?? '';

export const firstScreen: FirstScreenCatalogs = {
  shell: {
    stats: 'Statistik',
    archive: 'Archiv',
    settings: 'Einstellungen',
    howToPlay: 'Anleitung',
    about: `Über ${BRAND.product}`,
    byAuthors: `© ${BRAND.authors}`,
    game: 'Spiel',
    loadFailure: 'Ein Teil des Spiels wurde nicht geladen.',
    reloadAdvice: 'Wenn das nicht hilft, lade die Seite neu.',
    tryAgain: 'Erneut versuchen',
    // A short date can end in a full stop, so it never comes last in a sentence.
    firstPuzzleOn: (date) => `Am ${date} kommt das erste Rätsel.`,
  },
  newTab: { heading: 'Neuer Tab', fold: 'Spiel einklappen' },
  popup: { openInTab: 'In einem Tab öffnen' },
  wordleBoard: {
    help: 'Anleitung',
    mode: 'Modus',
    modes: { unlimited: 'Endlos', daily: 'Täglich' },
    time: 'Zeit',
    challenge: 'Challenge',
    hard: 'Schwer',
    newGame: 'Neu',
    review: 'Analyse',
    reveal: 'Lösung',
    coach: 'Coach',
    check: 'Prüfen',
    letters: 'Buchstaben',
    erase: 'Rücktaste',
    layout: (name) => `${name}-Layout`,
    language: (tag) => `Sprache der Wörter: ${tag}`,
    states: { correct: 'richtig', present: 'enthalten', absent: 'falsch' },
  },
  quartilesBoard: {
    rankName,
    boardName: (title) => title ?? 'Eigenes Brett',
    boards: 'Bretter',
    groups: { daily: 'Täglich', unlimited: 'Endlos', more: 'Mehr…' },
    practice: 'Übung:',
    newBoard: 'Neues Brett',
    startAgain: 'Von vorn',
    points: 'Punkte',
    toNextRank: (points, rank) => `${points} bis ${rankName(rank)}`,
    final: 'Endstand',
    progress: 'Fortschritt zum nächsten Rang',
    quartilesFound: (found, all) => `${found} von ${all} Quartiles gefunden`,
    tiles: 'Kacheln',
    locked: 'In einem fixierten Quartile',
    tray: 'Dein Wort',
    trayKeys:
      'Die Leertaste entfernt sie. Pfeil links und rechts verschieben sie, Enter prüft dann das Wort.',
    clear: 'Leeren',
    erase: 'Letzte Kachel entfernen',
    submit: 'Prüfen',
    shuffle: 'Mischen',
    sort: 'A–Z sortieren',
    lock: 'Gefundene Quartiles fixieren',
    hints: 'Tipps',
    mute: 'Ton aus',
    words: (found, all) => `Wörter ${found}/${all}`,
  },
};
