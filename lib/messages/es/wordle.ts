import type { WordleCatalogs } from '../catalogs.ts';
import { wordleData } from './data.ts';
import { commaList, countOf, formFor, number } from './grammar.ts';
import { wordleReview } from './review.ts';
import { hardMode, typedWord } from './typed-words.ts';

const PRAISE = [
  '¡A la primera!',
  '¡Brillante!',
  '¡Excelente!',
  '¡Muy bien!',
  '¡Acertaste!',
  '¡Por poco!',
];

const hints = (count: number): string => countOf(count, 'pista', 'pistas');

const tries = (count: number): string => countOf(count, 'intento', 'intentos');

const words = (count: number): string => countOf(count, 'palabra', 'palabras');

const remain = (count: number): string => formFor(count, 'Queda', 'Quedan');

export const wordle: WordleCatalogs = {
  guessingData: {
    playedIn: (mode) => `${mode}: partidas jugadas`,
    wonIn: (mode) => `${mode}: partidas ganadas`,
    streakIn: (mode) => `${mode}: racha`,
    bestStreakIn: (mode) => `${mode}: mejor racha`,
  },
  wordleData,
  guessingReview: {
    title: 'Análisis',
    thinking: 'El entrenador está pensando…',
    cancel: 'Cancelar',
    ready: 'El análisis está listo.',
    yourGuesses: 'Tus intentos',
    coachGuesses: 'Los del entrenador',
    wordsLeft: (count) => `${remain(count)} ${words(count)}`,
    wordList: commaList,
    coachGame: 'La partida del entrenador',
    left: (count) => `${remain(count)} ${number(count)}`,
  },
  wordleReview,
  guessingCard: {
    lost: 'Sin resolver',
    won: (guesses) => `Resuelto en ${guesses}`,
    begun: (next, most) => `Intento ${next} de ${most}`,
    puzzle: (game, puzzle) => `${game} #${puzzle}`,
  },
  wordleCard: {
    scores: (skill, luck) => `Técnica ${skill} · Suerte ${luck}`,
  },
  wordleCoach: {
    title: 'Entrenador',
    steps: {
      count: 'Palabras restantes',
      letter: 'Una letra útil',
      place: 'Una letra en su lugar',
      meaning: 'El significado',
    },
    nothingToTell: (step) => `${step}: se omite, no aporta nada`,
    hintsAreTold: 'Tu resultado dirá cuántas pistas usaste.',
    firstHint: 'Pedir una pista',
    nextHint: 'Otra pista',
    backToChallenge: 'Volver a tu desafío sin terminar',
    reviewOther: 'Analizar una partida de otro sitio',
    challengeTitle: 'Desafiar a alguien',
    challengeLead: (shortest, longest) =>
      `Elige una palabra de ${shortest < longest ? `${shortest} a ` : ''}${longest} letras y, si quieres, una pista. Lo que compartas no mostrará la palabra.`,
    word: 'Palabra',
    clue: 'Pista',
    unknownWord: 'No está en el diccionario. Funcionará, pero revisa la ortografía.',
    typedGameTitle: 'Analizar cualquier partida',
    guesses: 'Tus intentos, en orden',
    answer: 'La respuesta, si no es tu último intento',
    wasHard: 'Se jugó en modo difícil',
    review: 'Analizar',
    typedGameProblem(problem) {
      if (problem.code === 'bad-answer')
        return `Revisa la respuesta. ${typedWord.wordProblem(problem.cause)}`;
      if (problem.code === 'no-guesses') return 'Escribe al menos un intento.';
      if (problem.code === 'too-many-guesses')
        return `Hay ${tries(problem.count)}, pero una partida tiene ${problem.most} como máximo.`;
      const guess = `El intento ${problem.number}, ${problem.shown},`;
      switch (problem.code) {
        case 'not-a-letter':
          return `${guess} contiene «${problem.character}», que no es una de las letras de este juego.`;
        case 'wrong-length':
          return `${guess} tiene ${countOf(problem.length, 'letra', 'letras')}, pero la respuesta tiene ${problem.wanted}.`;
        case 'after-answer':
          return `${guess} viene después de acertar la respuesta.`;
        case 'ignores-clue':
          return `${guess} no cumple el modo difícil. ${hardMode.ignoredClue(problem.clue, problem.letter)}.`;
      }
    },
  },
  evasive: {
    note: 'Para Ilimitado. La palabra esquiva tus intentos hasta que solo queda una. No hay límite de intentos.',
    begins: 'Aún no hay palabra. Cada intento recibe los colores que dejan más palabras.',
    noHints: 'Una partida esquiva no tiene palabra sobre la que dar pistas.',
    praise: '¡Atrapada!',
    coachTook: 'Entrenador',
    method:
      'El entrenador juega su propia partida con las mismas reglas, así que puede acabar en otra palabra.',
  },
  guessingHelp: {
    rules: 'Las reglas',
    legend: {
      correct: { name: 'Correcta:', meaning: 'está en la palabra, en este lugar' },
      present: { name: 'Presente:', meaning: 'está en la palabra, en otro lugar' },
      absent: { name: 'Ausente:', meaning: 'no está en la palabra, o no está más veces' },
    },
    anyLetters:
      'Cualquier combinación de letras vale como intento, salvo que actives «Solo palabras reales». Una fila con borde discontinuo indica que la palabra no está en el diccionario.',
  },
  wordleHelp: {
    title: 'Cómo funciona',
    goal: 'Adivina la palabra secreta en seis intentos. Completa la fila y pulsa Enter o «Probar». Cada casilla te dice algo de su letra:',
    waysToPlay: 'Formas de jugar',
    modes:
      'El modo Diario tiene una palabra al día, la misma para todos aquí. El Ilimitado nunca se acaba. En el modo difícil, las letras correctas deben quedarse en su lugar y las presentes deben volver a usarse.',
    coach: 'Al terminar una partida, «Análisis» muestra cuánto valió cada intento.',
    matching: 'Cómo se comparan las letras',
    twoPasses:
      'Cada letra de la palabra secreta solo se empareja una vez, así que la comparación se hace en dos pasos.',
    firstPass: 'Las letras que están en su lugar son correctas y se emparejan primero.',
    secondPass:
      'De izquierda a derecha, cada una de las demás es presente si queda una igual sin pareja, y se empareja con ella. El resto son ausentes.',
    secret: 'Secreta',
    guess: 'Intento',
    example:
      'Si la palabra es DOLLY, la Y de BUDDY es correcta. Su primera D se empareja con la única D que hay, así que la segunda queda ausente.',
    grid: 'Cómo está hecha la cuadrícula',
    gridReport: (row, tile) => [
      'El tablero es una cuadrícula CSS de seis elementos ',
      row,
      ', y cada fila es una cuadrícula de cinco elementos ',
      tile,
      ' iguales. Ambos son elementos personalizados sencillos que solo muestran datos: una fila recibe sus letras como texto y sus resultados como atributo. Solo se guardan la palabra secreta y tus intentos, y los colores se calculan a partir de ellos.',
    ],
  },
  wordleHint: {
    left: (count) => `${formFor(count, 'Queda', 'Quedan')} ${words(count)}.`,
    leftBefore: (guess, count) =>
      `Antes del intento ${guess} ${formFor(count, 'quedaba', 'quedaban')} ${words(count)}.`,
    letter: (letter) => `La palabra tiene la letra ${letter}.`,
    place: (place, letter) => `La ${place}.ª letra es ${letter}.`,
  },
  guessingPlay: {
    tooShort: 'Faltan letras',
    notAWord: (word) => `${word} no está en la lista de palabras`,
    backToUnfinished: 'De vuelta a tu partida sin terminar',
    badPaste: (length) => `Pega una sola palabra de hasta ${length} letras`,
  },
  guessingResult: {
    lost: 'Fin del juego',
    lostRevealed: 'Fin: palabra revelada',
    daily: (puzzle) => `#${puzzle}`,
    practice: (puzzle) => `#${puzzle} (práctica)`,
    challenge: 'Desafío',
    unlimited: 'Ilimitado',
    solvedIn: (guesses) => `Resuelto en ${tries(guesses)}`,
    hints,
    record: (played, winRate) =>
      `${countOf(played, 'jugada', 'jugadas')} · ${winRate}\u00a0% ganadas`,
    helpTaken(isRevealed, hintCount) {
      const notes = [
        ...(isRevealed ? ['revelada'] : []),
        ...(hintCount > 0 ? [`con ${hints(hintCount)}`] : []),
      ];
      return notes.length > 0 ? ` (${commaList(notes)})` : '';
    },
  },
  wordleResult: {
    praise: (guesses, wasHelped) => (wasHelped ? undefined : PRAISE[guesses - 1]) ?? '¡Resuelto!',
    wordWas: (word) => ['La palabra era ', word],
  },
  guessingSettings: {
    rules: 'Reglas',
    realWords: 'Solo palabras reales',
    realWordsNote: 'Rechaza los intentos que no están en el diccionario.',
    strip: 'Letras',
    stripLabel: 'Panel de letras',
    strips: { alphabet: 'A–Z', hidden: 'Ocultas' },
    timer: 'Cronómetro',
  },
  wordleSettings: {
    length: 'Longitud',
    lengthNote: 'Para el modo Ilimitado.',
    lengthLater: 'Desde tu próxima partida en modo Ilimitado.',
    hardMode: 'Modo difícil',
    hardModeNote:
      'Las letras correctas deben quedarse en su lugar y las presentes deben volver a usarse.',
    hardModeEnding:
      'Tu próximo intento quitará el modo difícil de esta partida. Vuelve a activarlo para mantenerlo.',
    hardModeLater: 'Empieza en tu próxima partida.',
    hardModeTooLate: 'Se puede activar antes del primer intento.',
    strictMode: 'Modo estricto',
    strictModeNote:
      'Más que difícil: ninguna letra ausente vuelve y ninguna presente se queda en su lugar.',
    strictModeEnding:
      'Un intento que contradiga una pista termina el modo estricto en esta partida.',
  },
  guessingStats: {
    winRate: 'Ganadas',
    bestTime: 'Mejor tiempo',
    length: 'Longitud de la palabra',
    chart: 'Victorias por número de intentos',
    bar: (wins, guesses) => `${countOf(wins, 'victoria', 'victorias')} en ${tries(guesses)}`,
    legend: {
      won: 'Ganado en su día',
      late: 'Ganado después',
      lost: 'Perdido',
      begun: 'Sin terminar',
    },
    wonIn: (when, guesses) => `${when}, en ${tries(guesses)}`,
    barOfRange: (wins, range) => `${countOf(wins, 'victoria', 'victorias')} en ${range} intentos`,
  },
  wordleStats: {
    notCharted: (wins) =>
      `Fuera del gráfico: ${countOf(wins, 'victoria importada', 'victorias importadas')} sin número de intentos.`,
    playedElsewhere: '¿Jugabas Wordle en otro sitio? Tu historial puede seguir aquí.',
    trend: 'Partidas analizadas, de todos los modos',
    latest: (games) => (games > 1 ? `Las últimas ${number(games)}` : 'Tu primer análisis'),
    skill: 'Técnica',
    luck: 'Suerte',
    trendInWords: (skills, lucks) =>
      `Técnica, desde la partida más antigua: ${commaList(skills.map(String))}. Suerte: ${commaList(lucks.map(String))}.`,
    averages: (games, skill, luck) =>
      `En ${countOf(games, 'partida', 'partidas')}: técnica ${skill}, suerte ${luck}.`,
  },
  guessingStatus: {
    leftUnfinished: 'Dejaste una partida sin terminar.',
    undo: 'Deshacer',
    yesterdayUnfinished: 'No terminaste el reto de ayer.',
    finishIt: 'Terminarlo',
    replay: 'Repetir como práctica',
    practice: 'Práctica: este día ya tiene resultado.',
    clickToType: 'Haz clic en el tablero y escribe',
    guessNumber: (guess, most) => `Intento ${guess} de ${most}.`,
    // A list's closing “y” would be heard as one more letter.
    row: (letters) => `${letters.join(', ')}.`,
    solved: 'Resuelto.',
    solvedRevealed: 'Fin: palabra revelada.',
    lost: (word) => `No quedan intentos. Era ${word}.`,
    missed: (words) => `No quedan intentos. Sin encontrar: ${words}.`,
    unknownWord: 'Palabra desconocida.',
    reveal: 'Revelar',
    revealLoses: 'Esta partida contará como perdida.',
    revealPlayOn: 'Podrás jugarla hasta el final.',
    guessOfAny: (guess) => `Intento ${guess}.`,
  },
  wordleStatus: {
    wordIs: (word) => ['La palabra es ', word],
    leftChallenge: 'Dejaste un desafío sin terminar.',
    goBack: 'Volver',
    clue: (clue) => ['Pista: ', clue],
    corrected: 'La palabra cambió. Tus intentos se mantienen.',
    replaced: 'La palabra cambió, así que la partida empieza de nuevo.',
    revealTitle: '¿Revelar la palabra?',
  },
  wordleWelcome: {
    ownWord:
      'Adivina la palabra en seis intentos. Nuestra palabra del día es propia, no la del New York Times.',
    playClassic: 'Jugar al estilo clásico',
    isClassic: 'Estilo clásico activado',
    classicMeans: (layout) => `El estilo clásico es Diario, ${layout} y solo palabras reales.`,
  },
};
