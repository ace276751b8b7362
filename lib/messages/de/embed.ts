import { LONGEST_GAME_LINK } from '../../widget/game-link.ts';
import type { EmbedCatalogs } from '../catalogs.ts';
import { countOf, number, quoted } from './grammar.ts';

const at = (line: number, text: string): string => `Zeile ${line}, ${quoted(text, 40)}`;

const words = (count: number): string => countOf(count, 'Wort', 'Wörter');

export const embed: EmbedCatalogs = {
  embedPage: {
    heading: 'Erstelle ein Worträtsel für deine Klasse oder Website',
    lead: 'Wähle die Wörter und probiere das Spiel aus. Dann verschickst du einen Link oder baust es in eine Seite ein.',
    openEarlier: 'Früheren Link oder früheres Snippet ändern',
    earlier: 'Füge den Link, den iframe oder das Snippet ein',
    open: 'Öffnen',
    notASnippet: 'Das ist kein Link, iframe oder Snippet von dieser Seite.',
    startNew: 'Weiteres Spiel erstellen',
    backToReplaced: 'Zurück zum vorherigen Formular',
    unsaved: 'Dieser Browser speichert das Formular nicht. Kopiere deinen Link, bevor du gehst.',
    choices: { '': 'Beides', daily: 'Täglich', unlimited: 'Endlos', light: 'Hell', dark: 'Dunkel' },
    controlNames: {
      reveal: 'Lösung',
      hints: 'Tipps',
      'new-game': 'Neu',
      settings: 'Einstellungen',
      stats: 'Statistik',
    },
    options: 'Optionen',
    rules: 'Regeln',
    linkHeading: 'Ein Titel für die Seite des Links, wenn du magst',
    puzzle: 'Rätsel',
    game: 'Spiel',
    words: 'Wörter',
    builtIn: 'Standard',
    mode: 'Modus',
    save: 'Fortschritt speichern',
    saveNote: 'Im Browser der Spielenden.',
    look: 'Aussehen',
    theme: 'Design',
    resetColours: 'Zurücksetzen',
    controls: 'Schaltflächen',
    preview: 'Ausprobieren',
    previewIsEarly: 'Dein Spiel hat noch nicht begonnen. So sieht es am ersten Tag aus.',
    noPreview: 'Korrigiere, was rot markiert ist, dann erscheint hier das Spiel.',
    publish: 'Teilen',
    editsAreSafe:
      'Verschicke nach einer Änderung den neuen Link oder füge den neuen Code ein: Serien und beendete Tage bleiben allen erhalten. Für eine separate Liste wähle „Weiteres Spiel erstellen“.',
    keptByAddress:
      'Wie das geöffnete Snippet speichert auch dieses den Fortschritt unter der Adresse der Seite. Füge es dort ein, wo das alte war.',
    link: 'Ein Link, für den du keine eigene Website brauchst',
    copyLink: 'Link kopieren',
    openLink: 'Öffnen',
    linkTooLong: (limit) =>
      `Das ist zu viel für einen Link: Er fasst höchstens ${number(limit)} Zeichen. Nimm das Snippet oder eine kürzere Liste.`,
    frame: 'Ein iframe für Editoren, die Skripte entfernen',
    copyFrame: 'iframe kopieren',
    snippet: 'Ein HTML-Snippet für deine eigene Seite',
    noSnippet: 'Korrigiere zuerst, was rot markiert ist.',
    copy: 'HTML kopieren',
    copied: 'Kopiert.',
    copyRefused: 'Der Browser sperrt die Zwischenablage. Kopiere den markierten Text.',
    hosting: (folder) => [
      'Das Skript wird von dieser Website geladen, die dafür andere Origins erlauben muss (CORS). Du kannst auch ihren Ordner ',
      folder,
      ' auf deine eigene kopieren.',
    ],
  },
  gameLink: {
    problems: {
      'too-long': `Dieser Link enthält zu viel. Erlaubt sind ${number(LONGEST_GAME_LINK)} Zeichen.`,
      'not-a-link':
        'Dieser Link enthält kein Spiel. Lass dir den ganzen Link geben, mit allem, was nach dem # kommt.',
      newer: 'Dieser Link stammt aus einer neueren Version dieser Website.',
      'cut-short': 'Dieser Link ist abgeschnitten: Das Ende fehlt. Kopiere ihn noch einmal.',
      damaged: 'Dieser Link ist beschädigt: Ein Zeichen wurde verändert oder fehlt.',
    },
    notLoaded: 'Das Spiel wurde nicht geladen. Prüfe die Verbindung und lade die Seite neu.',
    playOurs: 'Zu den heutigen Spielen',
  },
  pastedList: {
    problem: (line, text, problem) => `${at(line, text)}: ${problem}`,
    question: (line, text) => `${at(line, text)}: Ist das ein einziges Wort?`,
    join: 'Ein Wort',
    split: (count) => `${number(count)} einzelne Wörter`,
    skip: 'Weglassen',
    joinAll: 'Jeweils ein Wort',
    splitAll: 'Alles einzelne Wörter',
    heading: (line, text) => `${at(line, text)}, gilt als Überschrift und wird übersprungen.`,
    leftOut: (line, text) => `${at(line, text)}, wird weggelassen.`,
    keep: 'In die Liste aufnehmen',
    askAgain: 'Meine Antworten verwerfen',
    moreProblems: (count) => `Und ${countOf(count, 'weiteres Problem', 'weitere Probleme')}.`,
    table: 'So wurden die Wörter erkannt',
    number: 'Nr.',
    word: 'Wort',
    clue: 'Hinweis',
    firstRows: (shown, count) =>
      `Das sind die ersten ${number(shown)} von ${countOf(count, 'Wort', 'Wörtern')}.`,
  },
  quadEmbed: {
    ownWords: 'Meine vier Wörter',
    words: 'Vier Wörter mit fünf Buchstaben',
    wordCount: (count) => `Es braucht vier Wörter, diese Liste hat ${count}.`,
    badWord: (text, problem) => `${quoted(text, 24)}: ${problem}`,
    twice: 'Es steht zweimal in der Liste.',
  },
  quartilesEmbed: {
    ownBoard: 'Meine fünf Wörter',
    words: 'Fünf Wörter mit 8 bis 16 Buchstaben oder ein Link aus „Brett erstellen“ im Spiel',
    wordCount: (needed, count) =>
      `Ein Brett braucht ${words(needed)}, diese Liste hat ${number(count)}.`,
    noClues: 'Quartiles zeigt keine Hinweise, daher entfallen die aus dieser Liste.',
    tiles: 'Kacheln',
  },
  wordleEmbed: {
    puzzles: { secret: 'Mein Wort', list: 'Meine Liste' },
    secret: 'Ein Wort mit 3 bis 12 Buchstaben. Im Quelltext deiner Seite ist es nicht zu sehen.',
    clue: 'Ein Hinweis, wenn du magst',
    list: 'Deine Wörter, mit je 3 bis 12 Buchstaben',
    listHelp:
      'Füge sie ein, wie sie sind: Nummern und Aufzählungszeichen fallen weg. Für Hinweise füge zwei Spalten aus einer Tabelle ein oder setze einen Doppelpunkt hinter das Wort.',
    listModes: { daily: 'Eins pro Tag', unlimited: 'Zufällig' },
    start: 'Erster Tag',
    schoolDays: 'Nur Schultage',
    schoolDaysNote: 'Montag bis Freitag. Ein Wochenende beendet keine Serie.',
    otherDays: (days) => `Wie im geöffneten Snippet: ${days}.`,
    ends: 'Mit der Liste enden',
    endsNote: 'Sonst beginnt sie von vorn.',
    date: 'Datum',
    today: 'Heute',
    faults: {
      empty: 'Die Liste ist leer.',
      'too-many': 'Die Liste hat mehr als die erlaubten 50.000 Wörter.',
      'bad-start': 'Dieses Datum lässt sich nicht als erster Tag verwenden.',
    },
    longClue: (problem) => `Der Hinweis ist zu lang. ${problem}`,
    secondClue: (line) =>
      `In Zeile ${line} steht ein weiterer Hinweis dazu. Ein Wort hat nur einen.`,
    endsOn: (count, date) => `${words(count)}. Am ${date} kommt das letzte.`,
    startsOver: (count, date) => `${words(count)}. Am ${date} beginnt die Liste von vorn.`,
    anyOrder: (count) => `${words(count)}, in zufälliger Reihenfolge.`,
    running: (word) =>
      `Das heutige Wort ist ${word}. Das kann sich ändern, wenn du ein Wort hinzufügst oder entfernst; beendete Tage und Serien bleiben.`,
    todayChanges: (before, after) =>
      `Damit ändert sich das heutige Wort (bisher: ${before ?? 'keins'}, neu: ${after ?? 'keins'}). Wer heute schon fertig ist, behält das Ergebnis.`,
    length: 'Länge',
    anyLength: 'Alle',
    dailyLength:
      'Das Standard-Tagesrätsel hat fünf Buchstaben. Wähle eine andere Länge oder einen anderen Modus.',
    hardMode: 'Immer im schweren Modus',
  },
};
