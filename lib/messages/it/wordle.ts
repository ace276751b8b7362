import type { WordleCatalogs } from '../catalogs.ts';
import { commaList, countOf, formFor, number } from './grammar.ts';
import { hardMode, typedWord } from './refusals.ts';
import { wordleReview } from './review.ts';
import { wordleData } from './wordle-data.ts';

const PRAISE = ['Al primo colpo!', 'Geniale!', 'Ottimo!', 'Ben fatto!', 'Eccola!', 'Per un pelo!'];

const hints = (count: number): string => countOf(count, 'aiuto', 'aiuti');
const guesses = (count: number): string => countOf(count, 'tentativo', 'tentativi');
const words = (count: number): string => countOf(count, 'parola', 'parole');

export const wordle: WordleCatalogs = {
  guessingData: {
    playedIn: (mode) => `${mode}: partite giocate`,
    wonIn: (mode) => `${mode}: partite vinte`,
    streakIn: (mode) => `${mode}: serie`,
    bestStreakIn: (mode) => `${mode}: serie record`,
  },
  wordleData,
  guessingReview: {
    title: 'Analisi',
    thinking: 'Il coach sta pensando…',
    cancel: 'Annulla',
    ready: 'L’analisi è pronta.',
    yourGuesses: 'I tuoi tentativi',
    coachGuesses: 'Tentativi del coach',
    wordsLeft: (count) => countOf(count, 'parola rimasta', 'parole rimaste'),
    wordList: commaList,
    coachGame: 'La partita del coach',
    left: (count) => countOf(count, 'rimasta', 'rimaste'),
  },
  wordleReview,
  guessingCard: {
    lost: 'Non trovata',
    won: (count) => `Trovata in ${guesses(count)}`,
    begun: (next, most) => `Tentativo ${next} di ${most}`,
    puzzle: (game, day) => `${game} #${day}`,
  },
  wordleCard: {
    scores: (skill, luck) => `Abilità ${skill} · Fortuna ${luck}`,
  },
  wordleCoach: {
    title: 'Coach',
    steps: {
      count: 'Le parole rimaste',
      letter: 'Una lettera utile',
      place: 'Una lettera al suo posto',
      meaning: 'La definizione',
    },
    nothingToTell: (step) => `${step}: aiuto saltato, non c’è nulla da dire`,
    hintsAreTold: 'Il risultato dirà quanti aiuti hai usato.',
    firstHint: 'Chiedi un aiuto',
    nextHint: 'Prossimo aiuto',
    backToChallenge: 'Torna alla sfida in sospeso',
    reviewOther: 'Analizza una partita giocata altrove',
    challengeTitle: 'Sfida un amico',
    challengeLead: (shortest, longest) =>
      `Scegli una parola ${shortest < longest ? `da ${shortest} a` : 'di'} ${longest} lettere e, se vuoi, un indizio. La parola non compare in ciò che condividi.`,
    word: 'Parola',
    clue: 'Indizio',
    unknownWord: 'Non è nel dizionario. Funzionerà, ma controlla come è scritta.',
    typedGameTitle: 'Analizza una partita',
    guesses: 'I tuoi tentativi, in ordine',
    answer: 'La soluzione, se non è il tuo ultimo tentativo',
    wasHard: 'Giocata in modalità difficile',
    review: 'Analizza',
    typedGameProblem(problem) {
      if (problem.code === 'bad-answer')
        return `Controlla la soluzione. ${typedWord.wordProblem(problem.cause)}`;
      if (problem.code === 'no-guesses') return 'Scrivi almeno un tentativo.';
      if (problem.code === 'too-many-guesses')
        return `Ci sono ${problem.count} tentativi, ma una partita ne ha al massimo ${problem.most}.`;
      const guess = `Il tentativo ${problem.number}, ${problem.shown},`;
      switch (problem.code) {
        case 'not-a-letter':
          return `${guess} contiene «${problem.character}», che non è tra le lettere di questo gioco.`;
        case 'wrong-length':
          return `${guess} ha ${countOf(problem.length, 'lettera', 'lettere')}, ma la soluzione ne ha ${problem.wanted}.`;
        case 'after-answer':
          return `${guess} arriva quando la soluzione era già stata trovata.`;
        case 'ignores-clue':
          return `${guess} non rispetta la modalità difficile. ${hardMode.ignoredClue(problem.clue, problem.letter)}.`;
      }
    },
  },
  evasive: {
    note: 'Per Infinito. La parola schiva i tuoi tentativi finché ne resta una sola. I tentativi sono illimitati.',
    begins: 'Non c’è ancora una parola. Ogni tentativo riceve i colori che lasciano più parole.',
    noHints: 'Una partita sfuggente non ha una parola su cui dare aiuti.',
    praise: 'Presa!',
    coachTook: 'Coach',
    method:
      'Il coach gioca una sua partita con le stesse regole, quindi può finire su un’altra parola.',
  },
  guessingHelp: {
    rules: 'Le regole',
    legend: {
      correct: { name: 'Corretta:', meaning: 'è nella parola, in questo posto' },
      present: { name: 'Presente:', meaning: 'è nella parola, in un altro posto' },
      absent: { name: 'Assente:', meaning: 'non è nella parola, o non un’altra volta' },
    },
    anyLetters:
      'Vale qualsiasi sequenza di lettere, a meno che tu non attivi «Solo parole vere». Una riga tratteggiata avvisa che il dizionario non conosce la parola.',
  },
  wordleHelp: {
    title: 'Come funziona',
    goal: 'Trova la parola segreta in sei tentativi. Riempi la riga, poi premi il tasto Invio o il pulsante Invia. Ogni casella ti dice qualcosa sulla sua lettera:',
    waysToPlay: 'Modalità di gioco',
    modes:
      'Con «Del giorno» c’è una parola al giorno, la stessa per tutti quelli che giocano qui. Con «Infinito» le parole non finiscono mai. In modalità difficile, le lettere corrette devono restare al loro posto e quelle presenti vanno riusate.',
    coach: 'Dopo una partita, «Analisi» mostra quanto valeva ogni tentativo.',
    matching: 'Come si confrontano le lettere',
    twoPasses:
      'Ogni lettera della parola segreta può essere presa una sola volta, perciò il confronto avviene in due passaggi.',
    firstPass: 'Le lettere al posto giusto sono corrette e prendono la propria copia.',
    secondPass:
      'Da sinistra a destra, ogni altra lettera è presente se ne resta una copia libera, e la prende. Le rimanenti sono assenti.',
    secret: 'Segreta',
    guess: 'Tentativo',
    example:
      'Se la parola è DOLLY, la Y di BUDDY è corretta. La prima D prende l’unica D disponibile, quindi la seconda risulta assente.',
    grid: 'Com’è fatta la griglia',
    gridReport: (row, tile) => [
      'Il tabellone è una griglia CSS di sei elementi ',
      row,
      ', e ogni riga è una griglia di cinque elementi ',
      tile,
      ' uguali. Sono semplici elementi personalizzati, che si limitano a mostrare: una riga riceve le lettere come testo e i loro esiti come attributo. Si salvano solo la parola segreta e i tuoi tentativi, da cui si ricavano i colori.',
    ],
  },
  wordleHint: {
    left: (count) => `${formFor(count, 'Resta', 'Restano')} ${words(count)}.`,
    leftBefore: (guess, count) =>
      `Prima del tentativo ${guess} ${formFor(count, 'restava', 'restavano')} ${words(count)}.`,
    letter: (letter) => `La parola contiene la lettera ${letter}.`,
    place: (place, letter) => `La ${place}ª lettera è ${letter}.`,
  },
  guessingPlay: {
    tooShort: 'Mancano delle lettere',
    notAWord: (word) => `${word} non è nella lista delle parole`,
    backToUnfinished: 'Rieccoti alla partita in sospeso',
    badPaste: (length) => `Incolla una sola parola, al massimo di ${length} lettere`,
  },
  guessingResult: {
    lost: 'Partita persa',
    lostRevealed: 'Persa: parola svelata',
    daily: (day) => `#${day}`,
    practice: (day) => `#${day} (allenamento)`,
    challenge: 'Sfida',
    unlimited: 'Infinito',
    solvedIn: (count) => `Trovata in ${guesses(count)}`,
    hints,
    record: (played, winRate) => `${countOf(played, 'partita', 'partite')} · ${winRate}% vinte`,
    helpTaken(isRevealed, hintCount) {
      const notes = [
        ...(isRevealed ? ['parola svelata'] : []),
        ...(hintCount > 0 ? [hints(hintCount)] : []),
      ];
      return notes.length > 0 ? ` (${commaList(notes)})` : '';
    },
  },
  wordleResult: {
    praise: (count, wasHelped) => (wasHelped ? undefined : PRAISE[count - 1]) ?? 'Trovata!',
    wordWas: (word) => ['La parola era ', word],
  },
  guessingSettings: {
    rules: 'Regole',
    realWords: 'Solo parole vere',
    realWordsNote: 'Rifiuta i tentativi che non sono nel dizionario.',
    strip: 'Lettere',
    stripLabel: 'Barra delle lettere',
    strips: { alphabet: 'A–Z', hidden: 'Nessuna' },
    timer: 'Cronometro',
  },
  wordleSettings: {
    length: 'Lunghezza parola',
    lengthNote: 'Per la modalità Infinito.',
    lengthLater: 'Dalla prossima partita in modalità Infinito.',
    hardMode: 'Modalità difficile',
    hardModeNote:
      'Le lettere corrette devono restare al loro posto e quelle presenti vanno riusate.',
    hardModeEnding:
      'Con il prossimo tentativo questa partita esce dalla modalità difficile. Riattivala per mantenerla.',
    hardModeLater: 'Dalla prossima partita.',
    hardModeTooLate: 'Si può attivare prima del primo tentativo.',
    strictMode: 'Modalità rigida',
    strictModeNote:
      'Oltre la difficile: nessuna lettera assente torna e nessuna presente resta al suo posto.',
    strictModeEnding:
      'Un tentativo che contraddice un indizio chiude la modalità rigida per questa partita.',
  },
  guessingStats: {
    winRate: 'Vinte',
    bestTime: 'Tempo record',
    length: 'Lunghezza parola',
    chart: 'Vittorie per numero di tentativi',
    bar: (wins, count) => `${countOf(wins, 'vittoria', 'vittorie')} in ${guesses(count)}`,
    legend: { won: 'Vinta in giornata', late: 'Vinta dopo', lost: 'Persa', begun: 'In sospeso' },
    wonIn: (when, count) => `${when}, in ${guesses(count)}`,
    barOfRange: (wins, range) => `${countOf(wins, 'vittoria', 'vittorie')} in ${range} tentativi`,
  },
  wordleStats: {
    notCharted: (wins) =>
      `Fuori dal grafico: ${countOf(wins, 'vittoria importata', 'vittorie importate')} senza numero di tentativi.`,
    playedElsewhere: 'Hai giocato a Wordle altrove? Il tuo storico può continuare qui.',
    trend: 'Partite analizzate, di ogni modalità',
    latest: (games) => (games > 1 ? `Le ultime ${number(games)}` : 'La tua prima analisi'),
    skill: 'Abilità',
    luck: 'Fortuna',
    trendInWords: (skills, lucks) =>
      `Abilità, dalla partita meno recente: ${commaList(skills.map(String))}. Fortuna: ${commaList(lucks.map(String))}.`,
    averages: (games, skill, luck) =>
      `Su ${countOf(games, 'partita', 'partite')}: abilità ${skill}, fortuna ${luck}.`,
  },
  guessingStatus: {
    leftUnfinished: 'Hai lasciato una partita a metà.',
    undo: 'Annulla',
    yesterdayUnfinished: 'La partita di ieri è in sospeso.',
    finishIt: 'Completala',
    replay: 'Rigioca per allenarti',
    practice: 'Allenamento: questo giorno ha già un risultato.',
    clickToType: 'Fai clic sulla griglia, poi scrivi',
    guessNumber: (guess, most) => `Tentativo ${guess} di ${most}.`,
    row: (letters) => `${letters.join(', ')}.`,
    solved: 'Trovata.',
    solvedRevealed: 'Partita persa: parola svelata.',
    lost: (word) => `Tentativi finiti. Era ${word}.`,
    missed: (words) => `Tentativi finiti. Da trovare: ${words}.`,
    unknownWord: 'Parola sconosciuta.',
    reveal: 'Svela',
    revealLoses: 'Questa partita conterà come persa.',
    revealPlayOn: 'Potrai comunque giocarla fino in fondo.',
    guessOfAny: (guess) => `Tentativo ${guess}.`,
  },
  wordleStatus: {
    wordIs: (word) => ['La parola è ', word],
    leftChallenge: 'Hai lasciato una sfida a metà.',
    goBack: 'Riprendi',
    clue: (clue) => ['Indizio: ', clue],
    corrected: 'La parola è cambiata. I tuoi tentativi restano validi.',
    replaced: 'La parola è cambiata, quindi la partita ricomincia.',
    revealTitle: 'Svelare la parola?',
  },
  wordleWelcome: {
    ownWord:
      'Indovina la parola in sei tentativi. La nostra parola del giorno non è quella del New York Times.',
    playClassic: 'Gioca in stile classico',
    isClassic: 'Stile classico attivo',
    classicMeans: (layout) => `Classico: parola del giorno, ${layout} e solo parole vere.`,
  },
};
