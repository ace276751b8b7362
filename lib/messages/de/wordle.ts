import type { WordleCatalogs } from '../catalogs.ts';
import { commaList, countOf, number } from './grammar.ts';
import { wordleReview } from './review.ts';
import { hardMode, typedWord } from './typed-words.ts';
import { wordleData } from './wordle-data.ts';

const PRAISE = [
  'Volltreffer!',
  'Genial!',
  'Großartig!',
  'Gut gemacht!',
  'Geschafft!',
  'Gerade noch!',
];

const HARD_RULE =
  'Richtige Buchstaben müssen an ihrer Stelle bleiben, enthaltene müssen wieder vorkommen.';

const hints = (count: number): string => countOf(count, 'Tipp', 'Tipps');

export const wordle: WordleCatalogs = {
  guessingData: {
    playedIn: (mode) => `${mode}: gespielt`,
    wonIn: (mode) => `${mode}: gewonnen`,
    streakIn: (mode) => `${mode}: Serie`,
    bestStreakIn: (mode) => `${mode}: beste Serie`,
  },
  wordleData,
  guessingReview: {
    title: 'Analyse',
    thinking: 'Der Coach überlegt…',
    cancel: 'Abbrechen',
    ready: 'Die Analyse ist fertig.',
    yourGuesses: 'Deine Versuche',
    coachGuesses: 'Versuche des Coachs',
    wordsLeft: (count) => `${countOf(count, 'Wort', 'Wörter')} übrig`,
    wordList: commaList,
    coachGame: 'So spielt der Coach',
    left: (count) => `${number(count)} übrig`,
  },
  wordleReview,
  guessingCard: {
    lost: 'Nicht gelöst',
    won: (guesses) => `Im ${guesses}. Versuch gelöst`,
    begun: (next, most) => `Versuch ${next} von ${most}`,
    puzzle: (game, day) => `${game} #${day}`,
  },
  wordleCard: {
    scores: (skill, luck) => `Können ${skill} · Glück ${luck}`,
  },
  wordleCoach: {
    title: 'Coach',
    steps: {
      count: 'Übrige Wörter',
      letter: 'Ein nützlicher Buchstabe',
      place: 'Ein Buchstabe an seiner Stelle',
      meaning: 'Die Bedeutung',
    },
    nothingToTell: (step) => `${step}: übersprungen, nichts zu verraten`,
    hintsAreTold: 'In deinem Ergebnis steht, wie viele Tipps du genutzt hast.',
    firstHint: 'Tipp holen',
    nextHint: 'Nächster Tipp',
    backToChallenge: 'Zurück zu deiner offenen Challenge',
    reviewOther: 'Ein Spiel von anderswo analysieren',
    challengeTitle: 'Challenge erstellen',
    challengeLead: (shortest, longest) =>
      `Wähle ein Wort mit ${shortest < longest ? `${shortest} bis ` : ''}${longest} Buchstaben und, wenn du magst, einen Hinweis. Was du teilst, verrät das Wort nicht.`,
    word: 'Wort',
    clue: 'Hinweis',
    unknownWord: 'Es steht nicht im Wörterbuch. Das geht trotzdem, aber prüfe die Schreibweise.',
    typedGameTitle: 'Ein Spiel analysieren',
    guesses: 'Deine Versuche, der Reihe nach',
    answer: 'Die Lösung, falls sie nicht dein letzter Versuch ist',
    wasHard: 'Im schweren Modus gespielt',
    review: 'Analysieren',
    typedGameProblem(problem) {
      if (problem.code === 'bad-answer')
        return `Die Lösung: ${typedWord.wordProblem(problem.cause)}`;
      if (problem.code === 'no-guesses') return 'Gib mindestens einen Versuch ein.';
      if (problem.code === 'too-many-guesses')
        return `Das sind ${number(problem.count)} Versuche, ein Spiel hat aber höchstens ${problem.most}.`;
      const guess = `Versuch ${problem.number} (${problem.shown})`;
      switch (problem.code) {
        case 'not-a-letter':
          return `${guess} enthält „${problem.character}“. Das gehört nicht zu den Buchstaben dieses Spiels.`;
        case 'wrong-length':
          return `${guess} hat ${number(problem.length)} Buchstaben, die Lösung aber ${problem.wanted}.`;
        case 'after-answer':
          return `${guess} kommt, nachdem die Lösung schon gefunden war.`;
        case 'ignores-clue':
          return `${guess} verstößt gegen den schweren Modus: ${hardMode.ignoredClue(problem.clue, problem.letter)}.`;
      }
    },
  },
  evasive: {
    note: 'Für Endlos. Das Wort weicht deinen Versuchen aus, bis nur eines übrig ist. Du kannst beliebig oft raten.',
    begins:
      'Noch steht kein Wort fest. Jeder Versuch bekommt die Farben, die am meisten Wörter übrig lassen.',
    noHints: 'Ein flüchtiges Spiel hat kein Wort, zu dem es Tipps geben könnte.',
    praise: 'Erwischt!',
    coachTook: 'Coach',
    method:
      'Der Coach spielt ein eigenes Spiel nach denselben Regeln und kann deshalb bei einem anderen Wort enden.',
  },
  guessingHelp: {
    rules: 'Die Regeln',
    legend: {
      correct: { name: 'Richtig:', meaning: 'im Wort, an dieser Stelle' },
      present: { name: 'Enthalten:', meaning: 'im Wort, an anderer Stelle' },
      absent: { name: 'Falsch:', meaning: 'nicht im Wort oder kein weiteres Mal' },
    },
    anyLetters:
      'Jede Buchstabenfolge gilt als Versuch, außer du schaltest „Nur echte Wörter“ ein. Eine gestrichelte Zeile warnt dich, dass das Wörterbuch das Wort nicht kennt.',
  },
  wordleHelp: {
    title: 'Anleitung',
    goal: 'Finde das gesuchte Wort in sechs Versuchen. Fülle die Zeile und drücke Enter oder „Prüfen“. Jede Kachel verrät etwas über ihren Buchstaben:',
    waysToPlay: 'Spielarten',
    modes: `Bei „Täglich“ gibt es ein Wort pro Tag, für alle hier dasselbe. Bei „Endlos“ gehen die Wörter nie aus. Im schweren Modus gilt: ${HARD_RULE}`,
    coach: 'Nach dem Spiel zeigt dir „Analyse“, was jeder Versuch wert war.',
    matching: 'Wie Buchstaben verglichen werden',
    twoPasses:
      'Jeder Buchstabe der Lösung kann nur einmal belegt werden. Deshalb gibt es zwei Durchgänge.',
    firstPass: 'Buchstaben an der passenden Stelle sind richtig und belegen ihr Gegenstück.',
    secondPass:
      'Von links nach rechts gilt jeder weitere Buchstabe als enthalten, wenn noch ein Gegenstück frei ist, und belegt es. Der Rest ist falsch.',
    secret: 'Lösung',
    guess: 'Versuch',
    example:
      'Bei der Lösung DOLLY ist das Y von BUDDY richtig. Das erste D belegt das einzige D der Lösung, also ist das zweite D falsch.',
    grid: 'Wie das Raster aufgebaut ist',
    gridReport: (row, tile) => [
      'Das Brett ist ein CSS-Grid aus sechs ',
      row,
      '-Elementen, und jede Zeile ist ein Grid aus fünf gleich großen ',
      tile,
      '-Elementen. Beides sind einfache Custom Elements, die nur anzeigen: Eine Zeile erhält ihre Buchstaben als Text und deren Ergebnisse als Attribut. Gespeichert werden nur die Lösung und deine Versuche; die Farben werden daraus berechnet.',
    ],
  },
  wordleHint: {
    left: (count) => `${countOf(count, 'Wort ist', 'Wörter sind')} noch übrig.`,
    leftBefore: (guess, count) =>
      `Vor Versuch ${guess}: ${countOf(count, 'Wort', 'Wörter')} übrig.`,
    letter: (letter) => `Das Wort enthält den Buchstaben ${letter}.`,
    place: (place, letter) => `An ${place}. Stelle steht ${letter}.`,
  },
  guessingPlay: {
    tooShort: 'Zu wenige Buchstaben',
    notAWord: (word) => `${word} steht nicht in der Wortliste`,
    backToUnfinished: 'Zurück zu deinem offenen Spiel',
    badPaste: (length) => `Füge ein Wort mit höchstens ${length} Buchstaben ein`,
  },
  guessingResult: {
    lost: 'Spiel vorbei',
    lostRevealed: 'Vorbei: Lösung angesehen',
    daily: (day) => `#${day}`,
    practice: (day) => `#${day} (Übung)`,
    challenge: 'Challenge',
    unlimited: 'Endlos',
    solvedIn: (guesses) => `Im ${guesses}. Versuch gelöst`,
    hints,
    record: (played, winRate) => `${countOf(played, 'Spiel', 'Spiele')} · ${winRate}\u00a0% Siege`,
    helpTaken(isRevealed, hintCount) {
      const notes = [
        ...(isRevealed ? ['Lösung angesehen'] : []),
        ...(hintCount > 0 ? [hints(hintCount)] : []),
      ];
      return notes.length > 0 ? ` (${commaList(notes)})` : '';
    },
  },
  wordleResult: {
    praise: (guesses, wasHelped) => (wasHelped ? undefined : PRAISE[guesses - 1]) ?? 'Gelöst!',
    wordWas: (word) => ['Die Lösung war ', word],
  },
  guessingSettings: {
    rules: 'Regeln',
    realWords: 'Nur echte Wörter',
    realWordsNote: 'Lehnt Versuche ab, die nicht im Wörterbuch stehen.',
    strip: 'Buchstaben',
    stripLabel: 'Buchstabenleiste',
    strips: { alphabet: 'A–Z', hidden: 'Aus' },
    timer: 'Stoppuhr',
  },
  wordleSettings: {
    length: 'Wortlänge',
    lengthNote: 'Für „Endlos“.',
    lengthLater: 'Ab deinem nächsten Endlos-Spiel.',
    hardMode: 'Schwerer Modus',
    hardModeNote: HARD_RULE,
    hardModeEnding:
      'Dein nächster Versuch beendet den schweren Modus für dieses Spiel. Schalte ihn wieder ein, um ihn zu behalten.',
    hardModeLater: 'Gilt ab deinem nächsten Spiel.',
    hardModeTooLate: 'Lässt sich vor dem ersten Versuch einschalten.',
    strictMode: 'Strenger Modus',
    strictModeNote:
      'Noch schwerer: Kein falscher Buchstabe kommt wieder, und kein enthaltener bleibt an seiner Stelle.',
    strictModeEnding:
      'Ein Versuch, der einem Hinweis widerspricht, beendet jetzt den strengen Modus für dieses Spiel.',
  },
  guessingStats: {
    winRate: 'Siegquote',
    bestTime: 'Bestzeit',
    length: 'Wortlänge',
    chart: 'Siege nach Anzahl der Versuche',
    bar: (wins, guesses) => `${countOf(wins, 'Sieg', 'Siege')} im ${guesses}. Versuch`,
    legend: { won: 'Rechtzeitig gelöst', late: 'Später gelöst', lost: 'Verloren', begun: 'Offen' },
    wonIn: (when, guesses) => `${when}, im ${guesses}. Versuch`,
    barOfRange: (wins, range) => `${countOf(wins, 'Sieg', 'Siege')} in ${range} Versuchen`,
  },
  wordleStats: {
    notCharted: (wins) =>
      `Nicht im Diagramm: ${countOf(wins, 'importierter Sieg', 'importierte Siege')} ohne Anzahl der Versuche.`,
    playedElsewhere: 'Schon woanders Wordle gespielt? Deine Statistik kann hier weitergehen.',
    trend: 'Analysierte Spiele aller Modi',
    latest: (games) => (games > 1 ? `Die letzten ${games}` : 'Deine erste Analyse'),
    skill: 'Können',
    luck: 'Glück',
    trendInWords: (skills, lucks) =>
      `Können, ab dem ältesten Spiel: ${commaList(skills.map(number))}. Glück: ${commaList(lucks.map(number))}.`,
    averages: (games, skill, luck) =>
      `Schnitt aus ${countOf(games, 'Spiel', 'Spielen')}: Können ${skill}, Glück ${luck}.`,
  },
  guessingStatus: {
    leftUnfinished: 'Du hast ein Spiel abgebrochen.',
    undo: 'Rückgängig',
    yesterdayUnfinished: 'Das Tagesrätsel von gestern ist noch offen.',
    finishIt: 'Weiterspielen',
    replay: 'Als Übung wiederholen',
    practice: 'Übung: Dieser Tag hat schon ein Ergebnis.',
    clickToType: 'Klicke aufs Brett und tippe los',
    guessNumber: (guess, most) => `Versuch ${guess} von ${most}.`,
    row: (letters) => `${commaList(letters)}.`,
    solved: 'Gelöst.',
    solvedRevealed: 'Spiel vorbei: Lösung angesehen.',
    lost: (word) => `Keine Versuche mehr. Die Lösung war ${word}.`,
    missed: (words) => `Keine Versuche mehr. Nicht gefunden: ${words}.`,
    unknownWord: 'Kein bekanntes Wort.',
    reveal: 'Ansehen',
    revealLoses: 'Dieses Spiel zählt dann als verloren.',
    revealPlayOn: 'Du kannst es trotzdem zu Ende spielen.',
    guessOfAny: (guess) => `Versuch ${guess}.`,
  },
  wordleStatus: {
    wordIs: (word) => ['Die Lösung ist ', word],
    leftChallenge: 'Eine Challenge ist noch offen.',
    goBack: 'Zurück',
    clue: (clue) => ['Hinweis: ', clue],
    corrected: 'Das Wort wurde geändert. Deine Versuche bleiben erhalten.',
    replaced: 'Das Wort wurde geändert, daher beginnt dieses Spiel von vorn.',
    revealTitle: 'Lösung ansehen?',
  },
  wordleWelcome: {
    ownWord:
      'Errate das Wort in sechs Versuchen. Unser Tagesrätsel hat ein eigenes Wort, nicht das der New York Times.',
    playClassic: 'Klassisch spielen',
    isClassic: 'Klassisch ist an',
    classicMeans: (layout) => `Klassisch heißt: „Täglich“, ${layout} und nur echte Wörter.`,
  },
};
