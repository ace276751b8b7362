import type { WordleCatalogs } from '../catalogs.ts';
import { commaList, countOf, number } from './grammar.ts';
import { wordleReview } from './review.ts';
import { hardMode, typedWord } from './typed-words.ts';
import { wordleData } from './wordle-data.ts';

const PRAISE = [
  'In één keer!',
  'Briljant!',
  'Uitstekend!',
  'Goed gedaan!',
  'Gelukt!',
  'Op het nippertje!',
];

const hints = (count: number): string => countOf(count, 'hint', 'hints');
const words = (count: number): string => countOf(count, 'woord', 'woorden');
const guesses = (count: number): string => countOf(count, 'poging', 'pogingen');

export const wordle: WordleCatalogs = {
  guessingData: {
    playedIn: (mode) => `${mode}: gespeeld`,
    wonIn: (mode) => `${mode}: gewonnen`,
    streakIn: (mode) => `${mode}: reeks`,
    bestStreakIn: (mode) => `${mode}: beste reeks`,
  },
  wordleData,
  guessingReview: {
    title: 'Analyse',
    thinking: 'De coach denkt na…',
    cancel: 'Annuleren',
    ready: 'De analyse is klaar.',
    yourGuesses: 'Jouw pogingen',
    coachGuesses: 'Pogingen coach',
    wordsLeft: (count) => `${words(count)} over`,
    wordList: commaList,
    coachGame: 'Zo speelt de coach',
    left: (count) => `${number(count)} over`,
  },
  wordleReview,
  guessingCard: {
    lost: 'Niet opgelost',
    won: (count) => `Opgelost in ${count}`,
    begun: (next, most) => `Poging ${next} van ${most}`,
    puzzle: (game, day) => `${game} #${day}`,
  },
  wordleCard: {
    scores: (skill, luck) => `Inzicht ${skill} · Geluk ${luck}`,
  },
  wordleCoach: {
    title: 'Coach',
    steps: {
      count: 'Woorden over',
      letter: 'Een nuttige letter',
      place: 'Een letter op zijn plek',
      meaning: 'De betekenis',
    },
    nothingToTell: (step) => `${step}: overgeslagen, niets te melden`,
    hintsAreTold: 'In je resultaat staat hoeveel hints je hebt gebruikt.',
    firstHint: 'Vraag een hint',
    nextHint: 'Volgende hint',
    backToChallenge: 'Terug naar je openstaande uitdaging',
    reviewOther: 'Analyseer een spel van elders',
    challengeTitle: 'Daag iemand uit',
    challengeLead: (shortest, longest) =>
      `Kies een woord van ${shortest < longest ? `${shortest} tot ` : ''}${longest} letters, en een aanwijzing als je wilt. Wat je deelt, verraadt het woord niet.`,
    word: 'Woord',
    clue: 'Aanwijzing',
    unknownWord: 'Het staat niet in het woordenboek. Het werkt wel, maar controleer de spelling.',
    typedGameTitle: 'Analyseer een spel',
    guesses: 'Je pogingen, op volgorde',
    answer: 'De oplossing, als dat niet je laatste poging is',
    wasHard: 'Gespeeld in de moeilijke modus',
    review: 'Analyseren',
    typedGameProblem(problem) {
      if (problem.code === 'bad-answer')
        return `De oplossing: ${typedWord.wordProblem(problem.cause)}`;
      if (problem.code === 'no-guesses') return 'Typ minstens één poging.';
      if (problem.code === 'too-many-guesses')
        return `Dit zijn ${guesses(problem.count)}, maar een spel heeft er hoogstens ${problem.most}.`;
      const guess = `Poging ${problem.number} (${problem.shown})`;
      switch (problem.code) {
        case 'not-a-letter':
          return `${guess} bevat ‘${problem.character}’. Dat hoort niet bij de letters van dit spel.`;
        case 'wrong-length':
          return `${guess} heeft ${countOf(problem.length, 'letter', 'letters')}, maar de oplossing heeft er ${problem.wanted}.`;
        case 'after-answer':
          return `${guess} komt nadat de oplossing al was gevonden.`;
        case 'ignores-clue':
          return `${guess} mag niet in de moeilijke modus. ${hardMode.ignoredClue(problem.clue, problem.letter)}.`;
      }
    },
  },
  evasive: {
    note: 'Voor Vrij. Het woord ontwijkt je pogingen tot er maar één over is. Je mag zo vaak raden als je wilt.',
    begins:
      'Er is nog geen woord gekozen. Elke poging krijgt de kleuren die de meeste woorden overlaten.',
    noHints: 'Een ontwijkend spel heeft geen woord om hints over te geven.',
    praise: 'Gevangen!',
    coachTook: 'Coach',
    method:
      'De coach speelt een eigen spel met dezelfde regels en kan dus op een ander woord uitkomen.',
  },
  guessingHelp: {
    rules: 'De regels',
    legend: {
      correct: { name: 'Goed:', meaning: 'in het woord, op deze plek' },
      present: { name: 'Aanwezig:', meaning: 'in het woord, op een andere plek' },
      absent: { name: 'Afwezig:', meaning: 'niet in het woord, of niet nog een keer' },
    },
    anyLetters:
      'Elke combinatie van letters geldt als poging, tenzij je ‘Alleen echte woorden’ aanzet. Een rij met stippellijnen waarschuwt dat het woordenboek het woord niet kent.',
  },
  wordleHelp: {
    title: 'Speluitleg',
    goal: 'Vind het geheime woord in zes pogingen. Vul de rij en druk op Enter of ‘Check’. Elke tegel zegt iets over zijn letter:',
    waysToPlay: 'Speelwijzen',
    modes:
      'Dagelijks is één woord per dag, voor iedereen hier hetzelfde. In de modus Vrij raken de woorden nooit op. In de moeilijke modus moeten goede letters blijven staan en moet je aanwezige letters opnieuw gebruiken.',
    coach: 'Na een spel laat ‘Analyse’ zien wat elke poging waard was.',
    matching: 'Hoe letters worden vergeleken',
    twoPasses:
      'Elke letter van de oplossing kan maar één keer worden geclaimd. Daarom zijn er twee rondes.',
    firstPass: 'Letters op de juiste plek zijn goed en claimen hun exemplaar.',
    secondPass:
      'Van links naar rechts is elke andere letter aanwezig als er nog een exemplaar vrij is, en claimt dat dan. De rest is afwezig.',
    secret: 'Oplossing',
    guess: 'Poging',
    example:
      'Bij de oplossing DOLLY is de Y van BUDDY goed. De eerste D claimt de enige D die er is, dus de tweede D is afwezig.',
    grid: 'Hoe het raster is opgebouwd',
    gridReport: (row, tile) => [
      'Het bord is een CSS-grid van zes ',
      row,
      '-elementen, en elke rij is een grid van vijf even grote ',
      tile,
      '-elementen. Beide zijn gewone custom elements die alleen iets weergeven: een rij krijgt de letters als tekst en de resultaten als attribuut. Alleen de oplossing en je pogingen worden opgeslagen; de kleuren worden daaruit berekend.',
    ],
  },
  wordleHint: {
    left: (count) => `Nog ${words(count)} over.`,
    leftBefore: (guess, count) => `Vóór poging ${guess}: ${words(count)} over.`,
    letter: (letter) => `In het woord zit de letter ${letter}.`,
    place: (place, letter) => `De ${place}e letter is een ${letter}.`,
  },
  guessingPlay: {
    tooShort: 'Te weinig letters',
    notAWord: (word) => `${word} staat niet in de woordenlijst`,
    backToUnfinished: 'Terug naar je openstaande spel',
    badPaste: (length) => `Plak één woord van hoogstens ${length} letters`,
  },
  guessingResult: {
    lost: 'Spel voorbij',
    lostRevealed: 'Spel voorbij: onthuld',
    daily: (day) => `#${day}`,
    practice: (day) => `#${day} (oefening)`,
    challenge: 'Uitdaging',
    unlimited: 'Vrij',
    solvedIn: (count) => `Opgelost in ${guesses(count)}`,
    hints,
    record: (played, winRate) => `${number(played)} gespeeld · ${winRate}% winst`,
    helpTaken(isRevealed, hintCount) {
      const notes = [
        ...(isRevealed ? ['onthuld'] : []),
        ...(hintCount > 0 ? [hints(hintCount)] : []),
      ];
      return notes.length > 0 ? ` (${commaList(notes)})` : '';
    },
  },
  wordleResult: {
    praise: (count, wasHelped) => (wasHelped ? undefined : PRAISE[count - 1]) ?? 'Opgelost!',
    wordWas: (word) => ['Het woord was ', word],
  },
  guessingSettings: {
    rules: 'Regels',
    realWords: 'Alleen echte woorden',
    realWordsNote: 'Weigert een poging die niet in het woordenboek staat.',
    strip: 'Letters',
    stripLabel: 'Letterbalk',
    strips: { alphabet: 'A–Z', hidden: 'Uit' },
    timer: 'Timer',
  },
  wordleSettings: {
    length: 'Woordlengte',
    lengthNote: 'Voor de modus Vrij.',
    lengthLater: 'Vanaf je volgende spel in de modus Vrij.',
    hardMode: 'Moeilijke modus',
    hardModeNote:
      'Goede letters moeten blijven staan en aanwezige letters moet je opnieuw gebruiken.',
    hardModeEnding:
      'Bij je volgende poging stopt de moeilijke modus voor dit spel. Zet hem weer aan om hem te houden.',
    hardModeLater: 'Geldt vanaf je volgende spel.',
    hardModeTooLate: 'Kun je vóór de eerste poging aanzetten.',
    strictMode: 'Strenge modus',
    strictModeNote:
      'Nog moeilijker: geen afwezige letter komt terug en geen aanwezige letter blijft op haar plek.',
    strictModeEnding:
      'Een poging die tegen een aanwijzing ingaat, beëindigt nu de strenge modus voor dit spel.',
  },
  guessingStats: {
    winRate: 'Winst',
    bestTime: 'Beste tijd',
    length: 'Woordlengte',
    chart: 'Winst per aantal pogingen',
    bar: (wins, count) => `${number(wins)} keer gewonnen in ${guesses(count)}`,
    legend: { won: 'Op tijd gewonnen', late: 'Later gewonnen', lost: 'Verloren', begun: 'Niet af' },
    wonIn: (when, count) => `${when}, in ${guesses(count)}`,
    barOfRange: (wins, range) => `${number(wins)} keer gewonnen in ${range} pogingen`,
  },
  wordleStats: {
    notCharted: (wins) =>
      `Niet in de grafiek: ${countOf(wins, 'geïmporteerde overwinning', 'geïmporteerde overwinningen')} zonder aantal pogingen.`,
    playedElsewhere: 'Ergens anders Wordle gespeeld? Je statistieken kunnen hier doorlopen.',
    trend: 'Geanalyseerde spellen, uit elke modus',
    latest: (games) => (games > 1 ? `De laatste ${games}` : 'Je eerste analyse'),
    skill: 'Inzicht',
    luck: 'Geluk',
    trendInWords: (skills, lucks) =>
      `Inzicht, vanaf het oudste spel: ${commaList(skills.map(number))}. Geluk: ${commaList(lucks.map(number))}.`,
    averages: (games, skill, luck) =>
      `Gemiddeld over ${countOf(games, 'spel', 'spellen')}: inzicht ${skill}, geluk ${luck}.`,
  },
  guessingStatus: {
    leftUnfinished: 'Je hebt een spel niet afgemaakt.',
    undo: 'Herstel',
    yesterdayUnfinished: 'De dagpuzzel van gisteren is nog niet af.',
    finishIt: 'Afmaken',
    replay: 'Opnieuw als oefening',
    practice: 'Oefening: deze dag heeft al een resultaat.',
    clickToType: 'Klik op het bord en begin te typen',
    guessNumber: (guess, most) => `Poging ${guess} van ${most}.`,
    row: (letters) => `${commaList(letters)}.`,
    solved: 'Opgelost.',
    solvedRevealed: 'Spel voorbij: onthuld.',
    lost: (word) => `Geen pogingen meer. Het was ${word}.`,
    missed: (words) => `Geen pogingen meer. Niet gevonden: ${words}.`,
    unknownWord: 'Geen bekend woord.',
    reveal: 'Onthul',
    revealLoses: 'Dit spel telt dan als verloren.',
    revealPlayOn: 'Je kunt het nog wel uitspelen.',
    guessOfAny: (guess) => `Poging ${guess}.`,
  },
  wordleStatus: {
    wordIs: (word) => ['Het woord is ', word],
    leftChallenge: 'Je hebt een uitdaging niet afgemaakt.',
    goBack: 'Ga terug',
    clue: (clue) => ['Aanwijzing: ', clue],
    corrected: 'Het woord is veranderd. Je pogingen blijven staan.',
    replaced: 'Het woord is veranderd, dus dit spel begint opnieuw.',
    revealTitle: 'Het woord onthullen?',
  },
  wordleWelcome: {
    ownWord:
      'Raad het woord in zes pogingen. Onze dagpuzzel heeft een eigen woord, niet dat van de New York Times.',
    playClassic: 'Speel klassiek',
    isClassic: 'Klassiek staat aan',
    classicMeans: (layout) => `Klassiek is Dagelijks, ${layout} en alleen echte woorden.`,
  },
};
