import type { WordleCatalogs } from '../catalogs.ts';
import { commaList, countOf, number } from './grammar.ts';
import { hardMode, typedWord } from './refusals.ts';
import { wordleReview } from './review.ts';
import { wordleData } from './wordle-data.ts';

const PRAISE = [
  'Du premier coup\u00a0!',
  'Brillant\u00a0!',
  'Excellent\u00a0!',
  'Bien joué\u00a0!',
  'Trouvé\u00a0!',
  'De justesse\u00a0!',
];

const hints = (count: number): string => countOf(count, 'indice', 'indices');
const guesses = (count: number): string => countOf(count, 'essai', 'essais');
const words = (count: number): string => countOf(count, 'mot', 'mots');

export const wordle: WordleCatalogs = {
  guessingData: {
    playedIn: (mode) => `${mode}\u00a0: parties jouées`,
    wonIn: (mode) => `${mode}\u00a0: parties gagnées`,
    streakIn: (mode) => `${mode}\u00a0: série`,
    bestStreakIn: (mode) => `${mode}\u00a0: série record`,
  },
  wordleData,
  guessingReview: {
    title: 'Analyse',
    thinking: 'Le coach réfléchit…',
    cancel: 'Annuler',
    ready: 'L’analyse est prête.',
    yourGuesses: 'Vos essais',
    coachGuesses: 'Essais du coach',
    wordsLeft: (count) => countOf(count, 'mot restant', 'mots restants'),
    wordList: commaList,
    coachGame: 'La partie du coach',
    left: (count) => countOf(count, 'restant', 'restants'),
  },
  wordleReview,
  guessingCard: {
    lost: 'Non trouvé',
    won: (count) => `Trouvé en ${guesses(count)}`,
    begun: (next, most) => `Essai ${next} sur ${most}`,
    puzzle: (game, day) => `${game} n°\u00a0${day}`,
  },
  wordleCard: {
    scores: (skill, luck) => `Talent ${skill} · Chance ${luck}`,
  },
  wordleCoach: {
    title: 'Coach',
    steps: {
      count: 'Les mots restants',
      letter: 'Une lettre utile',
      place: 'Une lettre à sa place',
      meaning: 'La définition',
    },
    nothingToTell: (step) => `${step}\u00a0: étape sautée, rien à révéler`,
    hintsAreTold: 'Votre résultat indiquera le nombre d’indices utilisés.',
    firstHint: 'Prendre un indice',
    nextHint: 'Indice suivant',
    backToChallenge: 'Reprendre votre défi en cours',
    reviewOther: 'Analyser une partie jouée ailleurs',
    challengeTitle: 'Défier un ami',
    challengeLead: (shortest, longest) =>
      `Choisissez un mot de ${shortest < longest ? `${shortest} à ` : ''}${longest} lettres et, si vous le souhaitez, une piste. Le mot n’apparaît pas dans ce que vous partagez.`,
    word: 'Mot',
    clue: 'Piste',
    unknownWord:
      'Ce mot n’est pas dans le dictionnaire. Il fonctionnera, mais vérifiez son orthographe.',
    typedGameTitle: 'Analyser une partie',
    guesses: 'Vos essais, dans l’ordre',
    answer: 'La réponse, si ce n’est pas votre dernier essai',
    wasHard: 'Partie jouée en mode difficile',
    review: 'Analyser',
    typedGameProblem(problem) {
      if (problem.code === 'bad-answer')
        return `Vérifiez la réponse. ${typedWord.wordProblem(problem.cause)}`;
      if (problem.code === 'no-guesses') return 'Saisissez au moins un essai.';
      if (problem.code === 'too-many-guesses')
        return `Il y a ${problem.count} essais, mais une partie en compte au plus ${problem.most}.`;
      const guess = `L’essai ${problem.number}, ${problem.shown},`;
      switch (problem.code) {
        case 'not-a-letter':
          return `${guess} contient «\u00a0${problem.character}\u00a0», qui ne fait pas partie des lettres de ce jeu.`;
        case 'wrong-length':
          return `${guess} a ${countOf(problem.length, 'lettre', 'lettres')}, mais la réponse en a ${problem.wanted}.`;
        case 'after-answer':
          return `${guess} vient après que la réponse a été trouvée.`;
        case 'ignores-clue':
          return `${guess} enfreint le mode difficile. ${hardMode.ignoredClue(problem.clue, problem.letter)}.`;
      }
    },
  },
  evasive: {
    note: 'Pour Illimité. Le mot esquive vos essais jusqu’à ce qu’il n’en reste qu’un. Les essais sont illimités.',
    begins:
      'Aucun mot n’est choisi. Chaque essai reçoit les couleurs qui laissent le plus de mots.',
    noHints: 'Une partie fuyante n’a pas de mot sur lequel donner un indice.',
    praise: 'Attrapé\u00a0!',
    coachTook: 'Coach',
    method:
      'Le coach joue sa propre partie avec les mêmes règles. Il peut donc finir sur un autre mot.',
  },
  guessingHelp: {
    rules: 'Les règles',
    legend: {
      correct: { name: 'Correcte\u00a0:', meaning: 'dans le mot, à cette place' },
      present: { name: 'Présente\u00a0:', meaning: 'dans le mot, à une autre place' },
      absent: { name: 'Absente\u00a0:', meaning: 'pas dans le mot, ou pas une fois de plus' },
    },
    anyLetters:
      'Toute suite de lettres est acceptée, sauf si vous activez «\u00a0Vrais mots uniquement\u00a0». Une ligne en pointillés signale un mot inconnu du dictionnaire.',
  },
  wordleHelp: {
    title: 'Mode d’emploi',
    goal: 'Trouvez le mot secret en six essais. Remplissez la ligne, puis appuyez sur Entrée ou sur Valider. Chaque case vous renseigne sur sa lettre\u00a0:',
    waysToPlay: 'Modes de jeu',
    modes:
      'Le mode «\u00a0Du jour\u00a0» propose un mot par jour, le même pour tout le monde ici. Le mode Illimité ne s’arrête jamais. En mode difficile, les lettres correctes doivent rester en place et les lettres présentes être réutilisées.',
    coach: 'Après une partie, «\u00a0Analyse\u00a0» montre ce que valait chaque essai.',
    matching: 'Comment les lettres sont comparées',
    twoPasses:
      'Chaque lettre du mot secret ne peut être prise qu’une fois\u00a0: la comparaison se fait donc en deux temps.',
    firstPass: 'Les lettres à la bonne place sont correctes, et prennent leur exemplaire.',
    secondPass:
      'De gauche à droite, chacune des autres lettres est présente s’il en reste un exemplaire libre, qu’elle prend alors. Celles qui restent sont absentes.',
    secret: 'Secret',
    guess: 'Essai',
    example:
      'Face à DOLLY, le Y de BUDDY est correct. Son premier D prend le seul D disponible\u00a0: le second est donc absent.',
    grid: 'Comment la grille est construite',
    gridReport: (row, tile) => [
      'Le plateau est une grille CSS de six éléments ',
      row,
      ', et chaque ligne une grille de cinq éléments ',
      tile,
      ' de même taille. Ce sont de simples éléments personnalisés, qui ne font qu’afficher\u00a0: une ligne reçoit ses lettres sous forme de texte et leurs résultats dans un attribut. Seuls le mot secret et vos essais sont enregistrés\u00a0; les couleurs en sont déduites.',
    ],
  },
  wordleHint: {
    left: (count) => `Il reste ${words(count)}.`,
    leftBefore: (guess, count) => `Avant l’essai ${guess}, il restait ${words(count)}.`,
    letter: (letter) => `Le mot contient la lettre ${letter}.`,
    place: (place, letter) => `La ${place}${place === 1 ? 're' : 'e'} lettre est ${letter}.`,
  },
  guessingPlay: {
    tooShort: 'Pas assez de lettres',
    notAWord: (word) => `${word} n’est pas dans la liste de mots`,
    backToUnfinished: 'Retour à votre partie en cours',
    badPaste: (length) => `Collez un seul mot de ${length} lettres au plus`,
  },
  guessingResult: {
    lost: 'Perdu',
    lostRevealed: 'Perdu\u00a0: mot révélé',
    daily: (day) => `n°\u00a0${day}`,
    practice: (day) => `n°\u00a0${day} (entraînement)`,
    challenge: 'Défi',
    unlimited: 'Illimité',
    solvedIn: (count) => `Trouvé en ${guesses(count)}`,
    hints,
    record: (played, winRate) =>
      `${countOf(played, 'partie', 'parties')} · réussite ${winRate}\u00a0%`,
    helpTaken(isRevealed, hintCount) {
      const notes = [
        ...(isRevealed ? ['mot révélé'] : []),
        ...(hintCount > 0 ? [hints(hintCount)] : []),
      ];
      return notes.length > 0 ? ` (${commaList(notes)})` : '';
    },
  },
  wordleResult: {
    praise: (count, wasHelped) => (wasHelped ? undefined : PRAISE[count - 1]) ?? 'Gagné\u00a0!',
    wordWas: (word) => ['Le mot était ', word],
  },
  guessingSettings: {
    rules: 'Règles',
    realWords: 'Vrais mots uniquement',
    realWordsNote: 'Refuse tout essai absent du dictionnaire.',
    strip: 'Lettres',
    stripLabel: 'Bandeau de lettres',
    strips: { alphabet: 'A–Z', hidden: 'Aucune' },
    timer: 'Chrono',
  },
  wordleSettings: {
    length: 'Longueur du mot',
    lengthNote: 'Pour le mode Illimité.',
    lengthLater: 'Dès votre prochaine partie en mode Illimité.',
    hardMode: 'Mode difficile',
    hardModeNote:
      'Les lettres correctes doivent rester en place et les lettres présentes être réutilisées.',
    hardModeEnding:
      'Votre prochain essai mettra fin au mode difficile pour cette partie. Réactivez-le pour le garder.',
    hardModeLater: 'Dès votre prochaine partie.',
    hardModeTooLate: 'S’active avant le premier essai.',
    strictMode: 'Mode strict',
    strictModeNote:
      'Un cran au-dessus\u00a0: aucune lettre absente ne revient, aucune lettre présente ne reste à sa place.',
    strictModeEnding: 'Un essai qui contredit un indice met fin au mode strict pour cette partie.',
  },
  guessingStats: {
    winRate: 'Réussite',
    bestTime: 'Temps record',
    length: 'Longueur du mot',
    chart: 'Victoires par nombre d’essais',
    bar: (wins, count) => `${countOf(wins, 'victoire', 'victoires')} en ${guesses(count)}`,
    legend: {
      won: 'Gagné le jour même',
      late: 'Gagné plus tard',
      lost: 'Perdu',
      begun: 'Inachevé',
    },
    wonIn: (when, count) => `${when}, en ${guesses(count)}`,
    barOfRange: (wins, range) => `${countOf(wins, 'victoire', 'victoires')} en ${range} essais`,
  },
  wordleStats: {
    notCharted: (wins) =>
      `Hors graphique\u00a0: ${countOf(wins, 'victoire importée', 'victoires importées')} sans nombre d’essais.`,
    playedElsewhere: 'Vous avez joué à Wordle ailleurs\u00a0? Votre historique peut continuer ici.',
    trend: 'Parties analysées, tous modes confondus',
    latest: (games) => (games > 1 ? `Les ${number(games)} dernières` : 'Votre première analyse'),
    skill: 'Talent',
    luck: 'Chance',
    trendInWords: (skills, lucks) =>
      `Talent, depuis la partie la plus ancienne\u00a0: ${commaList(skills.map(String))}. Chance\u00a0: ${commaList(lucks.map(String))}.`,
    averages: (games, skill, luck) =>
      `Sur ${countOf(games, 'partie', 'parties')}\u00a0: talent ${skill}, chance ${luck}.`,
  },
  guessingStatus: {
    leftUnfinished: 'Vous avez quitté une partie en cours.',
    undo: 'Annuler',
    yesterdayUnfinished: 'La partie d’hier est inachevée.',
    finishIt: 'La finir',
    replay: 'Rejouer pour s’entraîner',
    practice: 'Entraînement\u00a0: ce jour a déjà son résultat.',
    clickToType: 'Cliquez sur la grille, puis tapez',
    guessNumber: (guess, most) => `Essai ${guess} sur ${most}.`,
    row: (letters) => `${commaList(letters)}.`,
    solved: 'Trouvé.',
    solvedRevealed: 'Perdu\u00a0: mot révélé.',
    lost: (word) => `Il ne reste aucun essai. C’était ${word}.`,
    missed: (words) => `Il ne reste aucun essai. Il manquait ${words}.`,
    unknownWord: 'Mot inconnu.',
    reveal: 'Révéler',
    revealLoses: 'Cette partie comptera comme perdue.',
    revealPlayOn: 'Vous pourrez quand même la terminer.',
    guessOfAny: (guess) => `Essai ${guess}.`,
  },
  wordleStatus: {
    wordIs: (word) => ['Le mot est ', word],
    leftChallenge: 'Vous avez quitté un défi en cours.',
    goBack: 'Reprendre',
    clue: (clue) => ['Piste\u00a0: ', clue],
    corrected: 'Le mot a changé. Vos essais sont conservés.',
    replaced: 'Le mot a changé\u00a0: la partie recommence.',
    revealTitle: 'Révéler le mot\u00a0?',
  },
  wordleWelcome: {
    ownWord: 'Devinez le mot en six essais. Notre mot du jour n’est pas celui du New York Times.',
    playClassic: 'Jouer en mode classique',
    isClassic: 'Mode classique activé',
    classicMeans: (layout) => `Classique\u00a0: mot du jour, ${layout} et vrais mots uniquement.`,
  },
};
