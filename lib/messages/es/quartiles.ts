import { EXPERT, PERFECT } from '../../games/quartiles/rules/game.ts';
import { ENGLISH } from '../../languages/english.ts';
import type { QuartilesCatalogs } from '../catalogs.ts';
import { commaList, countOf, number } from './grammar.ts';
import { rankName } from './ranks.ts';
import { typedWord } from './typed-words.ts';

const points = (count: number): string => countOf(count, 'punto', 'puntos');

const words = (count: number): string => countOf(count, 'palabra', 'palabras');

const hints = (count: number): string => countOf(count, 'pista', 'pistas');

const boards = (count: number): string => countOf(count, 'tablero', 'tableros');

const extras = (count: number): string => countOf(count, 'extra', 'extras');

const hintsUsed = (count: number): string => `${countOf(count, 'pista usada', 'pistas usadas')}.`;

const entryProblem: QuartilesCatalogs['quartilesCreator']['entryProblem'] = (problem) => {
  if (problem.code === 'repeated') return 'Esta palabra ya está en el tablero.';
  return problem.code === 'offensive' ? typedWord.offensive : typedWord.wordProblem(problem);
};

export const quartiles: QuartilesCatalogs = {
  quartilesBoardList: {
    title: 'Más tableros',
    create: 'Crear un tablero',
    openLink: 'Abrir un enlace o código',
    made: 'Creados y compartidos',
    themes: 'Temas',
    removeTitle: '¿Quitar este tablero?',
    remove: 'Quitar',
    removeWarning: (board) => ['También se perderá tu progreso en ', board, '.'],
    removeNamed: (board) => `Quitar: ${board}`,
    unplayed: 'Nuevo',
    someTiles: (tiles) => `${tiles.join(' · ')} …`,
  },
  quartilesCard: { done: rankName, begun: (rank) => `${rankName(rank)} por ahora`, points },
  quartilesCreator: {
    title: 'Crear un tablero',
    lead: 'Escribe cinco palabras en inglés de 8 a 16 letras. Cada una se cortará en cuatro fichas.',
    word: (place) => `Palabra ${place}`,
    boardName: 'Título',
    cut: 'Cortar en fichas',
    entryProblem,
    unusableWord: (problem) =>
      `Una de las palabras de este tablero no se puede usar. ${entryProblem(problem)}`,
    cuts: 'Cortes',
    cutsOf: (word) => `Cortes de ${word}`,
    fair: 'Un tablero justo.',
    unfair: 'Se puede jugar, pero no es del todo justo.',
    flaw(flaw) {
      switch (flaw.code) {
        case 'repeated-tile':
          return `La ficha ${ENGLISH.display(flaw.letters)} aparece más de una vez.`;
        case 'extra-quartile':
          return `${ENGLISH.display(flaw.letters)} es otra palabra de cuatro fichas.`;
        case 'two-spellings':
          return `${ENGLISH.display(flaw.letters)} se puede formar de dos maneras.`;
        case 'offensive':
          return 'Con las fichas se puede formar una palabra ofensiva.';
        case 'offensive-tile':
          return 'Una de las fichas se lee como una palabra ofensiva.';
        case 'short-of-expert':
          return `Las palabras comunes solo suman ${points(flaw.score)}: no se llega a Experto.`;
        case 'too-few-words':
          return `Solo tiene ${words(flaw.count)}; el mínimo habitual es ${number(flaw.limit)}.`;
        case 'too-many-words':
          return `Tiene ${words(flaw.count)}; el máximo habitual es ${number(flaw.limit)}.`;
      }
    },
    unknownWords: (unknown) =>
      `Revisa la ortografía de lo que no está en el diccionario: ${commaList(unknown)}.`,
    summary: (count, score) => `${words(count)}, hasta ${points(score)}`,
    back: 'Atrás',
    play: 'Jugar',
    unfairOwnBoard: '<quartiles-game>: este tablero no es del todo justo.',
  },
  quartilesData: {
    played: 'Quartiles: tableros jugados',
    streak: 'Quartiles diario: racha',
    unlimitedStreak: 'Quartiles Ilimitado: racha',
  },
  quartilesHelp: {
    title: 'Cómo jugar',
    goal: 'Une de una a cuatro fichas, en orden, para formar una palabra en inglés. Las fichas se quedan en el tablero y sirven para todas las palabras que quieras. A más fichas, más puntos:',
    quartilesHeading: 'Quartiles',
    quartiles: (bonus) =>
      `El tablero sale de cinco palabras de cuatro fichas, sus Quartiles, que juntas usan cada ficha una vez. Encontrar las cinco suma ${points(bonus)}.`,
    ranksHeading: 'Niveles',
    ranks: (scores) =>
      `${commaList(scores.map((score, index) => `${rankName(index + 1)} ${score}`))}. Perfecto es encontrar todas las palabras comunes del tablero. Llega a Experto el mismo día para mantener tu racha.`,
    bonusHeading: 'Palabras extra',
    bonus:
      'Las palabras menos comunes dan los mismos puntos, pero no entran en el recuento ni hacen falta para Perfecto.',
    keysHeading: 'Teclas',
    typing: 'Escribe las letras de una palabra para elegir sus fichas.',
    keys: 'Enter envía, Retroceso quita, Escape borra y Espacio mezcla.',
    dragging: 'Arrastra una ficha elegida para moverla, o llega a ella con Tab y usa las flechas.',
  },
  quartilesLeave: {
    title: '¿Dejar este tablero?',
    beforeExpert:
      'Quedará en tus estadísticas con su nivel actual y cortará tu racha del modo Ilimitado.',
    atExpert: (wordsLeft) =>
      `Quedará en tus estadísticas como Experto, a ${words(wordsLeft)} de Perfecto.`,
    noWayBack: 'No podrás volver a él.',
  },
  quartilesPlay: {
    found: (word, score, feat) => `${word} +${score}${feat ? `. ${feat}` : ''}`,
    feats: {
      perfect: '¡Perfecto!',
      'all-quartiles': '¡Los cinco Quartiles!',
      expert: '¡Experto!',
      quartile: '¡Un Quartile!',
      bonus: '¡Palabra extra!',
    },
    alreadyFound: (word) => `Ya encontraste ${word}`,
    obscure: (word) => `${word} existe, pero es demasiado rara para dar puntos`,
    british: (word) => `${word} es una grafía británica. Solo vale en tableros más nuevos`,
    notAWord: (word) => `${word} no está en la lista de palabras`,
    partOfTile: (letters) => `${letters} no es una ficha completa`,
    noSuchTile: (letters) => `Ninguna ficha libre empieza por ${letters}`,
    badPaste: 'Pega una sola palabra que se forme con estas fichas',
    noTiles: 'Primero elige alguna ficha',
    tooManyTiles: 'Una palabra tiene cuatro fichas como máximo',
  },
  quartilesResult: {
    praise(rank, gaveUp) {
      if (rank === PERFECT) return '¡No faltó ni una!';
      if (rank === EXPERT) return gaveUp ? '¡Final de Experto!' : '¡Llegaste a Experto!';
      return rank > 3 ? `Bien jugado, ${rankName(rank)}` : 'Hasta la próxima';
    },
    summary: (score, bonus, hintCount) =>
      [points(score), bonus > 0 && extras(bonus), hintCount > 0 && hints(hintCount)]
        .filter(Boolean)
        .join(' · '),
    perfect: '¡Perfecto!',
    endedAt: (rank) => `Nivel final: ${rankName(rank)}`,
    found: (found, all, hintCount) =>
      `${found} de ${words(all)}, ${hintCount > 0 ? hints(hintCount) : 'sin pistas'}`,
    record: (count) => `${boards(count)}, por nivel`,
    words: 'Lista',
    playOn: 'Ir por Perfecto',
    showResult: 'Resultado',
    showBoard: 'Ver el tablero',
    backToBoard: 'Seguir',
    close: 'Cerrar el resultado',
  },
  quartilesShare: {
    unlimited: 'Ilimitado',
    daily: (puzzle) => `#${puzzle}`,
    practice: (board) => `${board} (práctica)`,
    score: (rank, score) => `${rankName(rank)}, ${points(score)}`,
    counts: (found, all, bonus, hintCount) =>
      `${found}/${words(all)}${bonus > 0 ? ` +${extras(bonus)}` : ''}${hintCount > 0 ? `, ${hints(hintCount)}` : ''}`,
  },
  quartilesStats: {
    modes: { daily: 'Diario', unlimited: 'Ilimitado', theme: 'Temas' },
    expertRate: 'En Experto',
    rankName,
    chart: 'Tableros por nivel',
    bar: (count, rank) => `${boards(count)} en nivel ${rankName(rank)}`,
    legend: {
      won: 'Experto en su día',
      late: 'Experto después',
      lost: 'Te rendiste',
      begun: 'Empezado',
    },
    day: (status, rank) =>
      rankName(rank) +
      { won: ', en su día', late: ', después', lost: ', te rendiste', begun: '' }[status],
  },
  quartilesStatus: {
    start: 'Forma una palabra con hasta cuatro fichas.',
    practice: 'La práctica no cuenta.',
    expert: '¡Experto! Sigue hasta Perfecto.',
    perfect: '¡Perfecto! Si queda alguna, es extra.',
    found: 'Palabras encontradas',
    noneFound: 'Aquí aparecerán las palabras que encuentres.',
    bonus: 'Palabra extra',
    replay: 'Repetir',
    replayAsPractice: 'Repetir como práctica',
    aims: { quartile: 'Un Quartile', shorter: 'Una palabra más corta', other: 'Otra palabra' },
    replacesPractice: 'Esto reemplazará tu tablero de práctica sin terminar.',
    replayAnyway: 'Repetir igualmente',
    rearranged: { shuffled: 'Fichas mezcladas.', sorted: 'Fichas ordenadas.' },
    clue: (aim, length, start) => [
      `${aim}: ${length} letras`,
      ...(start ? [', empieza por ', start] : []),
    ],
  },
  quartilesWordList: {
    worth: (score, note) =>
      `${note ? `${{ missed: 'faltó', bonus: 'extra' }[note]}, ` : ''}${countOf(score, 'pt', 'pts')}`,
  },
  quartilesWord: {
    hintsTitle: 'Pistas',
    hintSteps:
      'Cada pista es un paso: la longitud de una palabra, su significado y luego sus fichas, menos la última.',
    hintsAreTold: (count) => `${hintsUsed(count)} Tu resultado lo dirá.`,
    title: 'Lista de palabras',
    filter: 'Filtro',
    filterName: (filter) =>
      typeof filter === 'number'
        ? countOf(filter, 'ficha', 'fichas')
        : { all: 'Todas', quartiles: 'Quartiles' }[filter],
    noneFound: 'Aún no has encontrado ninguna.',
    bonusFound: (count) => `También encontraste ${words(count)} extra.`,
    pickForMeaning: 'Elige una palabra para ver qué significa.',
    hintsUsed,
    askToGiveUp: 'Rendirse…',
    giveUpTitle: '¿Te rindes?',
    giveUpWarning:
      'Verás las palabras que te faltaron, y tu puntuación en este tablero será definitiva.',
    giveUpEndsStreak: (streak) => `Perderás tu racha de ${number(streak)}.`,
    giveUp: 'Rendirse',
  },
};
