// Written by `npm run messages` from en.json.

export type Catalog = {
  shell: {
    stats: string;
    archive: string;
    settings: string;
    howToPlay: string;
    about: (values: { product: string | number }) => string;
    byAuthors: (values: { authors: string | number }) => string;
    game: string;
    loadFailure: string;
    reloadAdvice: string;
    tryAgain: string;
    firstPuzzleOn: (values: { date: string | number }) => string;
    friends: string;
  };
  dialog: {
    close: string;
    cancel: string;
  };
  welcome: {
    heading: (values: { product: string | number }) => string;
    dismiss: string;
    pin: <Part>(values: { puzzle: () => Part; pin: () => Part }) => string | Part | (string | Part)[];
    extensions: string;
    pinButton: string;
    pinned: string;
    shortcut: <Part>(values: { keys: () => Part }) => string | Part | (string | Part)[];
  };
  daily: {
    finished: string;
    wait: (values: { hours: number; minutes: string | number }) => string;
    nextIn: (values: { wait: string | number }) => string;
    uncover: string;
    focusHint: string;
    playToday: string;
    playLatest: string;
    dayOff: (values: { date: string | number }) => string;
    listEnded: string;
    newDaily: string;
    laterDate: string;
    fromArchive: string;
  };
  result: {
    streak: string;
    notCounted: string;
    nextDaily: string;
    leftToday: string;
    todays: (values: { game: string | number }) => string;
    another: string;
    streakIs: (values: { length: number }) => string;
  };
  share: {
    share: string;
    title: string;
    copied: string;
    refused: string;
    textLabel: string;
    copy: {
      link: string;
      code: string;
    };
    send: {
      link: string;
      code: string;
    };
    withCode: (values: { product: string | number; code: string | number }) => string;
    streak: (values: { length: number }) => string;
    guessInWords: (values: { guess: string | number; colours: string | number }) => string;
    withGame: (values: { product: string | number; code: string | number }) => string;
  };
  stats: {
    title: string;
    mode: string;
    played: string;
    streak: string;
    bestStreak: string;
    bringStreak: string;
  };
  archive: {
    title: string;
    noStreak: string;
    yesterdayOpen: string;
    previousMonth: string;
    nextMonth: string;
    day: (values: { date: string | number; result: string | number }) => string;
  };
  meaning: {
    none: string;
    formOf: <Part>(values: { word: () => Part }) => string | Part | (string | Part)[];
    parts: {
      noun: string;
      verb: string;
      adjective: string;
      adverb: string;
      pronoun: string;
      preposition: string;
      conjunction: string;
      determiner: string;
      interjection: string;
    };
    hint: (values: { meaning: string | number }) => string;
  };
  settings: {
    title: string;
    display: string;
    theme: string;
    themes: {
      system: string;
      light: string;
      dark: string;
    };
    backdrop: string;
    backdrops: {
      daylight: string;
      evening: string;
      meadow: string;
      squares: string;
      plain: string;
    };
    daylightNote: string;
    sharesStreak: string;
    badge: string;
    badgeNote: string;
    newTab: string;
    topSites: string;
    topSitesNote: string;
    icons: string;
    iconsNote: string;
    refused: string;
    keyboard: string;
    keyboardNote: string;
    openLink: string;
    dailies: string;
    dailyOf: (values: { game: string | number }) => string;
    dailiesNote: string;
    dailiesInBadge: string;
    dailiesOnSite: string;
    sharesInWords: string;
    sharesInWordsNote: string;
    makeGame: string;
    sharing: string;
    sharesCode: string;
    sharesCodeNote: string;
    ownName: string;
  };
  colour: {
    heading: string;
    preset: string;
    presetLabel: string;
    classic: string;
    highContrast: string;
    states: {
      correct: string;
      present: string;
      absent: string;
    };
    shapes: string;
    shapesNote: string;
  };
  language: {
    interface: string;
    followBrowser: string;
    wordsTitle: string;
    ownStreaks: string;
    streak: (values: { length: number }) => string;
    onlyEnglish: (values: { game: string | number }) => string;
    byModel: string;
    gameIn: (values: { game: string | number; language: string | number }) => string;
    wordsIn: (values: { language: string | number }) => string;
    streakWaits: (values: { length: number; language: string | number }) => string;
    notLoaded: (values: { language: string | number }) => string;
    letterOfOther: (values: { language: string | number; letter: string | number }) => string;
    switchTo: (values: { language: string | number }) => string;
    finishYesterday: string;
  };
  offline: {
    heading: string;
    states: {
      none: {
        name: string;
        note: string;
      };
      games: {
        name: string;
        note: (values: { wordle: string | number; quad: string | number; quartiles: string | number }) => string;
      };
      all: {
        name: string;
        note: string;
      };
      refused: {
        name: string;
        note: string;
      };
    };
  };
  offlineNotice: {
    allSaved: string;
  };
  storageNotice: {
    refused: string;
    notSaved: string;
    noRoomToSave: string;
    notRead: string;
    syncFull: string;
    resetElsewhere: string;
    resetInOtherTab: string;
    damaged: string;
    tryAgain: string;
    undoReset: string;
    dismiss: string;
    newVersion: string;
    update: string;
    later: string;
  };
  about: {
    title: (values: { product: string | number }) => string;
    summary: (values: { authors: string | number }) => string;
    affiliation: (values: { product: string | number }) => string;
    embed: string;
    madeWith: string;
    credits: {
      scowl: string;
      'word-list': string;
      'english-words': string;
      wordnet: string;
      'spanish-words': string;
      'french-words': string;
      'german-words': string;
      'portuguese-words': string;
      'italian-words': string;
      'dutch-words': string;
      wordfreq: string;
      figtree: string;
      libraries: string;
    };
    libraries: (values: { others: string | number; last: string | number }) => string;
  };
  popup: {
    openInTab: string;
  };
  newTab: {
    heading: string;
    fold: string;
  };
  today: {
    heading: string;
    dailies: string;
    ready: string;
    dayStreak: string;
    puzzle: (values: { game: string | number; number: string | number }) => string;
    weekInWords: (values: { won: string | number }) => string;
    waiting: (values: { count: number }) => string;
    newPuzzlesIn: (values: { wait: string | number }) => string;
    unfold: string;
    shareDay: string;
    playAnother: string;
  };
  ownLink: {
    title: string;
    add: string;
    addTitle: string;
    edit: string;
    editLinks: string;
    address: string;
    name: string;
    save: string;
    cancel: string;
    fromBrowser: string;
    earlier: (values: { name: string | number }) => string;
    later: (values: { name: string | number }) => string;
    change: (values: { name: string | number }) => string;
    remove: (values: { name: string | number }) => string;
    moved: (values: { name: string | number; place: string | number; all: string | number }) => string;
    removed: (values: { name: string | number }) => string;
    undo: string;
    problems: {
      empty: string;
      'not-an-address': string;
      'not-a-web-page': string;
      'has-password': string;
      'too-long': (values: { limit: number }) => string;
      'name-too-long': (values: { limit: string | number }) => string;
      'too-many': (values: { limit: string | number }) => string;
      'already-there': string;
    };
  };
  openLink: {
    title: string;
    label: string;
    open: string;
  };
  link: {
    problems: {
      'too-long': string;
      'not-a-code': string;
      newer: string;
      'cut-short': string;
      damaged: string;
      'caption-too-long': string;
    };
    damagedChallenge: string;
    widgetOnly: string;
    offensiveChallenge: string;
    damagedBoard: string;
  };
  typedWord: {
    noWord: string;
    notALetter: (values: { character: string | number }) => string;
    wrongLength: (values: { length: string | number; wanted: string | number }) => string;
    lengthOutOfRange: (values: { length: string | number; shortest: string | number; longest: string | number }) => string;
    offensive: string;
    captionProblem: (values: { limit: string | number; extra: string | number }) => string;
  };
  playerData: {
    heading: string;
    export: string;
    import: string;
    reset: string;
    resetTitle: string;
    resetWarning: string;
    resetWarningWithSync: string;
    confirmReset: string;
    wasReset: string;
    wasResetElsewhere: string;
    nothingToReset: string;
    undo: string;
    undoNamed: (values: { reset: string | number }) => string;
    undoNote: string;
    resetOn: (values: { number: number; date: string | number }) => string;
    earlierResets: string;
    wasUndone: string;
    keptHere: string;
    persisted: string;
    mayBeCleared: string;
    backupIsSafeguard: string;
    exportFirst: string;
    exported: (values: { file: string | number }) => string;
    failed: string;
    noRoom: string;
    nothingChanged: (values: { problem: string | number }) => string;
    sync: string;
    syncRefused: string;
    syncIsFull: string;
    syncSent: (values: { time: string | number }) => string;
    syncNotSent: string;
    syncReceived: (values: { time: string | number }) => string;
    syncNeeds: string;
    notABackup: string;
    notABackupBecause: string;
    send: string;
  };
  import: {
    title: string;
    streakTitle: string;
    ways: string;
    file: string;
    paste: string;
    typeIn: string;
    imported: string;
    fileHint: string;
    chooseFile: string;
    goOnInTab: string;
    pasteLabel: string;
    pasteExample: string;
    typeInstead: string;
    preview: string;
    aboutBackup: string;
    nothingNew: string;
    figure: string;
    before: string;
    after: string;
    savedBoards: string;
    links: string;
    sameTotals: string;
    gameLeftOut: string;
    settingsChange: (values: { count: number }) => string;
    back: string;
    confirm: string;
    countsFor: string;
    groups: string;
    aboutDailies: string;
  };
  importProblem: {
    tooLarge: (values: { megabytes: string | number }) => string;
    empty: string;
    cutShort: string;
    notJson: (values: { detail: string | number }) => string;
    unknownText: string;
    unknown: string;
    newerFormat: (values: { version: string | number; product: string | number }) => string;
    unknownRecord: (values: { key: string | number; product: string | number }) => string;
    noVersion: string;
    noRecords: string;
    impossibleRecord: (values: { key: string | number }) => string;
  };
  guessingBoard: {
    help: string;
    mode: string;
    modes: {
      unlimited: string;
      daily: string;
    };
    time: string;
    challenge: string;
    hard: string;
    newGame: string;
    review: string;
    reveal: string;
    coach: string;
    check: string;
    letters: string;
    erase: string;
    layout: (values: { name: string | number }) => string;
    language: (values: { tag: string | number }) => string;
    states: {
      correct: string;
      present: string;
      absent: string;
    };
    boardName: (values: { number: string | number }) => string;
    strict: string;
    evasive: string;
  };
  guessingCard: {
    lost: string;
    won: (values: { guesses: string | number }) => string;
    begun: (values: { next: string | number; most: string | number }) => string;
    puzzle: (values: { game: string | number; number: string | number }) => string;
  };
  guessingHelp: {
    rules: string;
    legend: {
      correct: {
        name: string;
        meaning: string;
      };
      present: {
        name: string;
        meaning: string;
      };
      absent: {
        name: string;
        meaning: string;
      };
    };
    anyLetters: string;
    lettersHeading: string;
    letters: {
      en: string;
      es: string;
      fr: string;
      de: string;
      pt: string;
      it: string;
      nl: string;
    };
    byEar: string;
  };
  guessingPlay: {
    tooShort: string;
    notAWord: (values: { word: string | number }) => string;
    backToUnfinished: string;
    badPaste: (values: { length: string | number }) => string;
  };
  guessingResult: {
    lost: string;
    lostRevealed: string;
    daily: (values: { number: string | number }) => string;
    practice: (values: { number: string | number }) => string;
    challenge: string;
    unlimited: string;
    solvedIn: (values: { guesses: number }) => string;
    hints: (values: { count: number }) => string;
    record: (values: { played: number; winRate: string | number }) => string;
    revealed: string;
    hintsTaken: (values: { count: number }) => string;
    scoring: (values: { loss: string | number }) => string;
  };
  guessingReview: {
    title: string;
    thinking: string;
    cancel: string;
    ready: string;
    yourGuesses: string;
    coachGuesses: string;
    wordsLeft: (values: { count: number }) => string;
    coachGame: string;
    left: (values: { count: number }) => string;
    revealed: string;
  };
  guessingSettings: {
    rules: string;
    realWords: string;
    realWordsNote: string;
    strip: string;
    stripLabel: string;
    strips: {
      alphabet: string;
      hidden: string;
    };
    timer: string;
  };
  guessingStats: {
    winRate: string;
    bestTime: string;
    length: string;
    chart: string;
    bar: (values: { wins: number; guesses: number }) => string;
    legend: {
      won: string;
      late: string;
      lost: string;
      begun: string;
    };
    wonIn: (values: { when: string | number; guesses: string | number }) => string;
    barOfRange: (values: { wins: number; range: string | number }) => string;
  };
  guessingStatus: {
    leftUnfinished: string;
    undo: string;
    yesterdayUnfinished: string;
    finishIt: string;
    replay: string;
    practice: string;
    clickToType: string;
    guessNumber: (values: { guess: string | number; most: string | number }) => string;
    row: (values: { others: string | number; last: string | number }) => string;
    solved: string;
    solvedRevealed: string;
    lost: (values: { word: string | number }) => string;
    missed: (values: { words: string | number }) => string;
    unknownWord: string;
    reveal: string;
    revealLoses: string;
    revealPlayOn: string;
    guessOfAny: (values: { guess: string | number }) => string;
  };
  hardMode: {
    moved: (values: { place: number; letter: string | number }) => string;
    missing: (values: { count: number; letter: string | number }) => string;
    misplaced: (values: { place: number; letter: string | number }) => string;
    excess: (values: { count: number; letter: string | number }) => string;
  };
  wordleCard: {
    scores: (values: { skill: string | number; luck: string | number }) => string;
  };
  wordleCoach: {
    title: string;
    steps: {
      count: string;
      letter: string;
      place: string;
      meaning: string;
    };
    nothingToTell: (values: { step: string | number }) => string;
    hintsAreTold: string;
    firstHint: string;
    nextHint: string;
    backToChallenge: string;
    reviewOther: string;
    challengeTitle: string;
    challengeLead: (values: { shortest: string | number; longest: string | number }) => string;
    challengeLeadOneLength: (values: { length: string | number }) => string;
    word: string;
    clue: string;
    unknownWord: string;
    typedGameTitle: string;
    guesses: string;
    answer: string;
    wasHard: string;
    review: string;
    problems: {
      badAnswer: (values: { problem: string | number }) => string;
      noGuesses: string;
      tooManyGuesses: (values: { count: string | number; most: string | number }) => string;
      notALetter: (values: { number: string | number; guess: string | number; character: string | number }) => string;
      wrongLength: (values: { number: string | number; guess: string | number; length: string | number; wanted: string | number }) => string;
      afterAnswer: (values: { number: string | number; guess: string | number }) => string;
      ignoresClue: (values: { number: string | number; guess: string | number; problem: string | number }) => string;
    };
  };
  wordleData: {
    sources: {
      nyt: string;
      'react-wordle': string;
      other: string;
    };
    fields: {
      played: string;
      winRate: string;
      streak: string;
      bestStreak: string;
    };
    winsIn: (values: { guesses: string | number }) => string;
    wherePlayed: string;
    copyFigures: string;
    winsLegend: string;
    streakIsHere: (values: { days: number }) => string;
    recordIsHere: string;
    playToday: string;
    done: string;
    recordFrom: {
      nyt: string;
      'react-wordle': string;
      other: string;
    };
    replacesEarlier: string;
    carriesStreak: string;
    streakGoesOn: string;
    streakEnded: string;
    streakLostToday: string;
    streakLapsed: (values: { days: number }) => string;
    importedOn: (values: { games: number; date: string | number }) => string;
    remove: string;
    removeNamed: (values: { source: string | number }) => string;
    removeTitle: string;
    removeWarning: string;
    removed: string;
    problems: {
      missing: (values: { field: string | number }) => string;
      noStats: string;
      unclearBars: string;
      notAPercentage: (values: { field: string | number; text: string | number }) => string;
      barsAgainstRate: (values: { charted: string | number; percent: string | number; played: string | number; winRate: string | number }) => string;
      notAList: (values: { field: string | number; length: string | number }) => string;
      notACount: (values: { field: string | number; text: string | number }) => string;
      countTooHigh: (values: { field: string | number; count: string | number }) => string;
      wonOverPlayed: (values: { won: string | number; played: string | number }) => string;
      chartOverWon: (values: { charted: string | number; won: string | number }) => string;
      failedOverLost: (values: { failed: string | number; lost: string | number }) => string;
      failedOverPlayed: (values: { failed: string | number; played: string | number }) => string;
      tooManyGames: (values: { played: string | number }) => string;
      streakOverBest: (values: { streak: string | number; bestStreak: string | number }) => string;
      bestOverWon: (values: { bestStreak: string | number; won: string | number }) => string;
    };
    letters: (values: { length: string | number }) => string;
  };
  wordleHelp: {
    title: string;
    goal: string;
    waysToPlay: string;
    modes: string;
    coach: string;
    matching: string;
    twoPasses: string;
    firstPass: string;
    secondPass: string;
    secret: string;
    guess: string;
    example: (values: { secret: string | number; placed: string | number; guess: string | number; twice: string | number }) => string;
    grid: string;
    gridReport: <Part>(values: { row: () => Part; tile: () => Part }) => string | Part | (string | Part)[];
  };
  wordleHint: {
    left: (values: { count: number }) => string;
    leftBefore: (values: { guess: string | number; count: number }) => string;
    letter: (values: { letter: string | number }) => string;
    place: (values: { place: string | number; letter: string | number }) => string;
  };
  wordleResult: {
    praise: (values: { guesses: number }) => string;
    praiseWithHelp: string;
    wordWas: <Part>(values: { word: () => Part }) => string | Part | (string | Part)[];
    ownList: string;
  };
  wordleReview: {
    revealed: string;
    skill: string;
    luck: string;
    lessons: {
      onlyWord: string;
      fairChance: (values: { words: number }) => string;
      firstTry: (values: { words: number }) => string;
      playedBefore: string;
      tellsApart: (values: { words: number }) => string;
      wellPlayed: (values: { words: number; most: number }) => string;
      knewAbsent: (values: { letter: string | number }) => string;
      knewElsewhere: (values: { letter: string | number; place: number }) => string;
      knewMoved: (values: { letter: string | number; place: number }) => string;
      knewMissing: (values: { count: number; letter: string | number }) => string;
      unlisted: (values: { better: string | number }) => string;
      leavesMore: (values: { most: number; better: string | number; betterMost: number }) => string;
      wonButLeavesMore: (values: { most: number; better: string | number; betterMost: number }) => string;
      couldNotWin: (values: { better: string | number }) => string;
      fewerGroups: (values: { better: string | number; betterGroups: string | number; groups: string | number }) => string;
      harderGroups: (values: { better: string | number }) => string;
      won: (values: { words: number }) => string;
    };
    figures: string;
    figuresAndChoices: string;
    luckOf: (values: { luck: string | number }) => string;
    narrowed: (values: { before: number; after: number }) => string;
    guess: string;
    yours: <Part>(values: { word: () => Part }) => string | Part | (string | Part)[];
    mostLeft: string;
    widened: string;
    method: string;
    chart: string;
    you: string;
    coach: string;
    chartInWords: (values: { yours: string | number; coachs: string | number }) => string;
    solved: string;
    start: string;
  };
  wordleSettings: {
    length: string;
    lengthNote: string;
    lengthLater: string;
    hardMode: string;
    hardModeNote: string;
    hardModeEnding: string;
    hardModeLater: string;
    hardModeTooLate: string;
    strictMode: string;
    strictModeNote: string;
    strictModeEnding: string;
    strictModeEndsNext: string;
  };
  wordleStats: {
    notCharted: (values: { wins: number }) => string;
    playedElsewhere: string;
    trend: string;
    latest: (values: { games: number }) => string;
    skill: string;
    luck: string;
    trendInWords: (values: { skills: string | number; lucks: string | number }) => string;
    averages: (values: { games: number; skill: string | number; luck: string | number }) => string;
  };
  wordleStatus: {
    wordIs: <Part>(values: { word: () => Part }) => string | Part | (string | Part)[];
    leftChallenge: string;
    goBack: string;
    clue: <Part>(values: { clue: () => Part }) => string | Part | (string | Part)[];
    corrected: string;
    replaced: string;
    revealTitle: string;
  };
  wordleWelcome: {
    ownWord: string;
    playClassic: string;
    isClassic: string;
    classicMeans: (values: { layout: string | number }) => string;
  };
  evasive: {
    note: string;
    begins: string;
    noHints: string;
    praise: string;
    coachTook: string;
    method: string;
  };
  quadHelp: {
    title: string;
    goal: string;
    keys: string;
    modes: string;
    review: string;
  };
  quadPlay: {
    begins: string;
    wordsAre: <Part>(values: { words: () => Part }) => string | Part | (string | Part)[];
    revealTitle: string;
  };
  quadResult: {
    praise: string;
    missed: <Part>(values: { words: () => Part }) => string | Part | (string | Part)[];
    wordsWere: <Part>(values: { words: () => Part }) => string | Part | (string | Part)[];
    coachTook: string;
    coachChoice: <Part>(values: { word: () => Part }) => string | Part | (string | Part)[];
    coachAgrees: string;
    solved: string;
    wordsLeft: string;
    method: string;
    asGood: string;
    allRevealed: string;
  };
  quartilesBoard: {
    ranks: {
      novice: string;
      apprentice: string;
      builder: string;
      artisan: string;
      wordsmith: string;
      expert: string;
      perfect: string;
    };
    customBoard: string;
    boards: string;
    groups: {
      daily: string;
      unlimited: string;
      more: string;
    };
    practice: string;
    newBoard: string;
    startAgain: string;
    points: string;
    toNextRank: (values: { points: string | number; rank: string | number }) => string;
    final: string;
    progress: string;
    quartilesFound: (values: { found: string | number; all: string | number }) => string;
    tiles: string;
    locked: string;
    tray: string;
    trayKeys: string;
    clear: string;
    erase: string;
    submit: string;
    shuffle: string;
    sort: string;
    lock: string;
    hints: string;
    mute: string;
    words: (values: { found: string | number; all: string | number }) => string;
  };
  quartilesBoardList: {
    title: string;
    create: string;
    openLink: string;
    made: string;
    themes: string;
    removeTitle: string;
    remove: string;
    removeWarning: <Part>(values: { board: () => Part }) => string | Part | (string | Part)[];
    removeNamed: (values: { board: string | number }) => string;
    unplayed: string;
  };
  quartilesCard: {
    begun: (values: { rank: string | number }) => string;
    points: (values: { score: number }) => string;
  };
  quartilesCreator: {
    title: string;
    lead: string;
    word: (values: { number: string | number }) => string;
    boardName: string;
    cut: string;
    repeated: string;
    unusableWord: (values: { problem: string | number }) => string;
    cuts: string;
    cutsOf: (values: { word: string | number }) => string;
    fair: string;
    unfair: string;
    flaws: {
      repeatedTile: (values: { letters: string | number }) => string;
      extraQuartile: (values: { letters: string | number }) => string;
      twoSpellings: (values: { letters: string | number }) => string;
      offensive: string;
      offensiveTile: string;
      shortOfExpert: (values: { score: string | number }) => string;
      tooFewWords: (values: { count: string | number; limit: string | number }) => string;
      tooManyWords: (values: { count: string | number; limit: string | number }) => string;
    };
    unknownWords: (values: { words: string | number }) => string;
    summary: (values: { words: string | number; score: string | number }) => string;
    back: string;
    play: string;
  };
  quartilesHelp: {
    title: string;
    goal: string;
    quartilesHeading: string;
    quartiles: (values: { points: string | number }) => string;
    ranksHeading: string;
    ranks: (values: { ranks: string | number }) => string;
    bonusHeading: string;
    bonus: string;
    keysHeading: string;
    typing: string;
    keys: string;
    dragging: string;
    byEar: string;
  };
  quartilesLeave: {
    title: string;
    beforeExpert: string;
    atExpert: (values: { wordsLeft: number }) => string;
    noWayBack: string;
    wordsCleared: string;
  };
  quartilesPlay: {
    found: (values: { word: string | number; points: string | number }) => string;
    foundWithFeat: (values: { word: string | number; points: string | number; feat: string | number }) => string;
    feats: {
      perfect: string;
      'all-quartiles': string;
      expert: string;
      quartile: string;
      bonus: string;
    };
    alreadyFound: (values: { word: string | number }) => string;
    obscure: (values: { word: string | number }) => string;
    british: (values: { word: string | number }) => string;
    notAWord: (values: { word: string | number }) => string;
    partOfTile: (values: { letters: string | number }) => string;
    noSuchTile: (values: { letters: string | number }) => string;
    badPaste: string;
    noTiles: string;
    tooManyTiles: string;
    rankReached: (values: { rank: string | number }) => string;
  };
  quartilesResult: {
    praise: {
      perfect: string;
      expert: string;
      endedAtExpert: string;
      good: (values: { rank: string | number }) => string;
      low: string;
    };
    summary: (values: { points: number; bonus: number; hints: number }) => string;
    perfect: string;
    endedAt: (values: { rank: string | number }) => string;
    found: (values: { found: string | number; all: string | number; hints: number }) => string;
    record: (values: { boards: number }) => string;
    words: string;
    playOn: string;
    showResult: string;
    showBoard: string;
    backToBoard: string;
    close: string;
    bonusLeft: string;
    scoring: (values: { cost: string | number }) => string;
    hiddenWords: (values: { count: number }) => string;
  };
  quartilesShare: {
    unlimited: string;
    daily: (values: { number: string | number }) => string;
    practice: (values: { board: string | number }) => string;
    score: (values: { rank: string | number; points: string | number }) => string;
    counts: (values: { found: string | number; all: string | number; bonus: number; hints: number }) => string;
  };
  quartilesStats: {
    modes: {
      daily: string;
      unlimited: string;
      theme: string;
    };
    expertRate: string;
    chart: string;
    bar: (values: { boards: number; rank: string | number }) => string;
    legend: {
      won: string;
      late: string;
      lost: string;
      begun: string;
    };
    days: {
      won: (values: { rank: string | number }) => string;
      late: (values: { rank: string | number }) => string;
      lost: (values: { rank: string | number }) => string;
      begun: (values: { rank: string | number }) => string;
    };
  };
  quartilesStatus: {
    start: string;
    practice: string;
    expert: string;
    perfect: string;
    found: string;
    noneFound: string;
    bonus: string;
    replay: string;
    replayAsPractice: string;
    aims: {
      quartile: string;
      shorter: string;
      other: string;
    };
    replacesPractice: string;
    replayAnyway: string;
    rearranged: {
      shuffled: string;
      sorted: string;
    };
    clue: (values: { aim: string | number; length: string | number }) => string;
    clueWithStart: <Part>(values: { aim: string | number; length: string | number; start: () => Part }) => string | Part | (string | Part)[];
    dealing: string;
  };
  quartilesWord: {
    hintsTitle: string;
    hintSteps: string;
    hintsAreTold: (values: { count: number }) => string;
    title: string;
    filter: string;
    filters: {
      all: string;
      quartiles: string;
    };
    tiles: (values: { count: number }) => string;
    noneFound: string;
    bonusFound: (values: { count: number }) => string;
    pickForMeaning: string;
    hintsUsed: (values: { count: number }) => string;
    askToGiveUp: string;
    giveUpTitle: string;
    giveUpWarning: string;
    giveUpEndsStreak: (values: { streak: string | number }) => string;
    giveUp: string;
  };
  quartilesWordList: {
    worth: (values: { points: number }) => string;
    worthMissed: (values: { points: number }) => string;
    worthBonus: (values: { points: number }) => string;
  };
  embedPage: {
    heading: string;
    lead: string;
    openEarlier: string;
    earlier: string;
    open: string;
    notASnippet: string;
    startNew: string;
    backToReplaced: string;
    unsaved: string;
    choices: {
      any: string;
      daily: string;
      unlimited: string;
      light: string;
      dark: string;
    };
    controlNames: {
      reveal: string;
      hints: string;
      'new-game': string;
      settings: string;
      stats: string;
    };
    options: string;
    rules: string;
    linkHeading: string;
    puzzle: string;
    game: string;
    words: string;
    builtIn: string;
    mode: string;
    save: string;
    saveNote: string;
    look: string;
    theme: string;
    resetColours: string;
    controls: string;
    preview: string;
    previewIsEarly: string;
    noPreview: string;
    publish: string;
    editsAreSafe: string;
    keptByAddress: string;
    link: string;
    copyLink: string;
    openLink: string;
    linkTooLong: (values: { limit: number }) => string;
    frame: string;
    copyFrame: string;
    snippet: string;
    noSnippet: string;
    copy: string;
    copied: string;
    copyRefused: string;
    hosting: <Part>(values: { folder: () => Part }) => string | Part | (string | Part)[];
    showQrCode: string;
    qrCode: string;
    newerIsKept: string;
    classResults: string;
  };
  pastedList: {
    problem: (values: { line: string | number; text: string | number; problem: string | number }) => string;
    question: (values: { line: string | number; text: string | number }) => string;
    join: string;
    split: (values: { count: string | number }) => string;
    skip: string;
    joinAll: string;
    splitAll: string;
    heading: (values: { line: string | number; text: string | number }) => string;
    leftOut: (values: { line: string | number; text: string | number }) => string;
    keep: string;
    askAgain: string;
    moreProblems: (values: { count: number }) => string;
    doubts: {
      layout: string;
      header: string;
      days: string;
    };
    readings: {
      columns: string;
      words: string;
      yes: string;
      no: string;
      dates: string;
      played: string;
    };
    wordCount: (values: { count: number }) => string;
    wordColumn: string;
    clueColumn: string;
    noColumn: string;
    hasHeader: string;
    articles: (values: { text: string | number }) => string;
    keepArticles: string;
  };
  wordleEmbed: {
    puzzles: {
      secret: string;
      list: string;
    };
    secret: string;
    clue: string;
    listModes: {
      daily: string;
      unlimited: string;
    };
    start: string;
    schoolDays: string;
    schoolDaysNote: string;
    otherDays: (values: { days: string | number }) => string;
    ends: string;
    endsNote: string;
    faults: {
      empty: string;
      'too-many': string;
      'bad-start': string;
      'bad-days-off': string;
      'past-letters': string;
    };
    longClue: (values: { problem: string | number }) => string;
    secondClue: (values: { row: string | number }) => string;
    endsOn: (values: { count: number; date: string | number }) => string;
    startsOver: (values: { count: number; date: string | number }) => string;
    anyOrder: (values: { count: number }) => string;
    todayChanges: (values: { before: string | number; after: string | number }) => string;
    todayGains: (values: { after: string | number }) => string;
    todayLoses: (values: { before: string | number }) => string;
    length: string;
    anyLength: string;
    dailyLength: string;
    hardMode: string;
    isSample: string;
    hasBegun: string;
    holidays: string;
    holidaysNote: string;
    addHoliday: string;
    removeHoliday: (values: { number: string | number }) => string;
    from: string;
    until: string;
    startAgain: string;
    pastUnknown: string;
    startAgainTitle: string;
    startAgainWarning: string;
    confirmStartAgain: string;
    notHandedOut: string;
    backToHandedOut: string;
  };
  quadEmbed: {
    ownWords: string;
    words: string;
    wordCount: (values: { count: string | number }) => string;
    badWord: (values: { text: string | number; problem: string | number }) => string;
    twice: string;
  };
  quartilesEmbed: {
    ownBoard: string;
    words: string;
    wordCount: (values: { needed: string | number; count: string | number }) => string;
    noClues: string;
    tiles: string;
  };
  gameLink: {
    problems: {
      'too-long': (values: { limit: number }) => string;
      'not-a-link': string;
      newer: string;
      'cut-short': string;
      damaged: string;
    };
    notLoaded: string;
    playOurs: string;
  };
  listing: {
    paragraphs: {
      games: (values: { wordle: string | number; quad: string | number; quartiles: string | number }) => string;
      privacy: string;
    };
    site: (values: { wordle: string | number; quartiles: string | number; quad: string | number }) => string;
    full: (values: { wordle: string | number; quartiles: string | number; quad: string | number }) => string;
    popup: (values: { wordle: string | number; quartiles: string | number; quad: string | number }) => string;
  };
  importFigures: {
    played: (values: { mode: string | number }) => string;
    won: (values: { mode: string | number }) => string;
    streak: (values: { mode: string | number }) => string;
    bestStreak: (values: { mode: string | number }) => string;
  };
  known: {
    ordinal: (values: { place: number }) => string;
    placed: (values: { letter: string | number; place: string | number }) => string;
    has: (values: { letter: string | number }) => string;
    hasAnother: (values: { letter: string | number }) => string;
    notAt: (values: { has: string | number; places: string | number }) => string;
    noOther: (values: { letters: string | number }) => string;
    none: (values: { letters: string | number }) => string;
    nothing: string;
    counts: {
      correct: (values: { count: string | number }) => string;
      present: (values: { count: string | number }) => string;
    };
    allAbsent: string;
    erased: (values: { letters: string | number }) => string;
    typed: (values: { letters: string | number }) => string;
  };
  wordTable: {
    word: string;
    clue: string;
    number: string;
    today: string;
    chooseFile: string;
    box: string;
    boxHelp: string;
    addTyped: string;
    notAddedYet: string;
    added: (values: { count: number }) => string;
    answerFirst: string;
    dropPaste: string;
    tooLarge: (values: { megabytes: string | number }) => string;
    notText: string;
    notUtf8: string;
    noWords: string;
    table: string;
    nextDate: string;
    actions: string;
    playedOn: (values: { date: string | number }) => string;
    wordIn: (values: { row: string | number }) => string;
    clueIn: (values: { row: string | number }) => string;
    rowNamed: (values: { row: string | number; word: string | number }) => string;
    shownAs: (values: { clue: string | number }) => string;
    correct: string;
    correctNamed: (values: { word: string | number }) => string;
    correcting: string;
    moveUp: (values: { word: string | number }) => string;
    moveDown: (values: { word: string | number }) => string;
    remove: (values: { word: string | number }) => string;
    addRow: string;
    undo: string;
    removeAll: string;
    rowsShown: (values: { first: number; last: number; all: number }) => string;
    firstPage: string;
    previousPage: string;
    nextPage: string;
    lastPage: string;
    playedAs: (values: { word: string | number }) => string;
    repeats: (values: { count: number }) => string;
    leaveOutRepeats: string;
  };
  keptDesigns: {
    heading: (values: { count: string | number }) => string;
    open: string;
    copy: string;
    remove: string;
    copyName: (values: { name: string | number }) => string;
    removeTitle: string;
    removeWarning: (values: { name: string | number }) => string;
  };
  otherDevice: {
    title: string;
    holds: (values: { days: string | number }) => string;
    howWithLink: string;
    howWithCode: string;
    qrCode: string;
    copyLink: string;
    copyCode: string;
    onlyForYou: string;
  };
  sharedGame: {
    title: string;
    yours: string;
    theirs: string;
    aFriend: string;
    finishFirst: (values: { names: string | number }) => string;
    playedBy: (values: { names: string | number }) => string;
    compare: string;
    notOutYet: string;
  };
  handIn: {
    title: string;
    nothingYet: string;
    how: (values: { count: number }) => string;
    name: string;
    code: string;
    copy: string;
  };
  classResults: {
    how: string;
    label: string;
    noCodes: string;
    damaged: (values: { count: number; lines: string | number }) => string;
    selfReported: string;
    heading: (values: { title: string | number; count: number }) => string;
    untitled: string;
    pupil: string;
    days: string;
    average: string;
    legend: string;
    hardest: string;
    hardWord: (values: { average: string | number; missed: string | number; played: string | number }) => string;
    download: string;
  };
  friends: {
    title: string;
    tabs: {
      table: string;
      add: string;
      people: string;
      class: string;
    };
    group: string;
    newGroup: string;
    series: string;
    ofTheTimes: string;
    dayHeading: (values: { series: string | number; number: string | number; date: string | number }) => string;
    today: string;
    you: string;
    me: string;
    hinted: string;
    noResults: string;
    nobodyPlayed: string;
    period: string;
    periods: {
      week: string;
      month: string;
      all: string;
    };
    earlier: string;
    later: string;
    standings: string;
    name: string;
    average: string;
    wins: string;
    days: string;
    headToHead: string;
    headToHeadNote: (values: { name: string | number }) => string;
    everyone: string;
    chart: (values: { name: string | number }) => string;
    share: string;
    sharedRow: (values: { place: string | number; name: string | number; average: string | number; wins: string | number; days: string | number }) => string;
  };
  friendsAdd: {
    lead: string;
    label: string;
    example: string;
    chooseFile: string;
    fileInTab: string;
    read: string;
    reading: string;
    privacy: string;
    nothingFound: string;
    onlyUnreadable: (values: { line: string | number }) => string;
    problems: {
      'too-large': (values: { megabytes: string | number }) => string;
      'too-many-people': (values: { people: string | number }) => string;
      'no-chat-in-zip': string;
      'not-text': string;
    };
    preview: string;
    found: (values: { count: number }) => string;
    added: (values: { count: number; series: string | number }) => string;
    skipped: (values: { count: number; reason: string | number }) => string;
    reasons: {
      known: string;
      second: string;
      other: string;
      practice: string;
      list: string;
      future: string;
      removed: string;
      'left-out': string;
    };
    unreadable: (values: { line: string | number }) => string;
    whoseIsThis: (values: { series: string | number; number: string | number; score: string | number }) => string;
    whoseAreThese: (values: { count: number }) => string;
    mine: string;
    whichIsYou: string;
    noneOfThese: string;
    groupName: string;
    usualGroupName: string;
    back: string;
    playIt: string;
    add: string;
  };
  friendsPeople: {
    people: (values: { count: number }) => string;
    nameOf: (values: { name: string | number }) => string;
    mergeInto: string;
    mergeNamed: (values: { name: string | number }) => string;
    mergeTitle: string;
    merge: string;
    mergeWarning: (values: { name: string | number; into: string | number }) => string;
    removeNamed: (values: { name: string | number }) => string;
    removeTitle: string;
    remove: string;
    removeWarning: (values: { name: string | number }) => string;
    isLeftOut: (values: { name: string | number }) => string;
    letBackIn: string;
    onNewTab: string;
    deleteTitle: string;
    delete: string;
    deleteWarning: (values: { name: string | number }) => string;
  };
};
