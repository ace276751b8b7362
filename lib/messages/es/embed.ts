import { LONGEST_GAME_LINK } from '../../widget/game-link.ts';
import type { EmbedCatalogs } from '../catalogs.ts';
import { countOf } from '../en/grammar.ts';
import { number, quoted } from './grammar.ts';

const at = (line: number, text: string): string => `Línea ${line}, ${quoted(text, 40)}`;

const words = (count: number): string => countOf(count, 'palabra', 'palabras');

export const embed: EmbedCatalogs = {
  embedPage: {
    heading: 'Crea un juego de palabras para tu clase o tu sitio',
    lead: 'Elige las palabras y prueba el juego. Luego envía un enlace o pégalo en una página.',
    openEarlier: 'Editar un enlace o fragmento anterior',
    earlier: 'Pega el enlace, el iframe o el fragmento',
    open: 'Abrir',
    notASnippet: 'Esto no es un enlace, un iframe ni un fragmento de esta página.',
    startNew: 'Crear otro juego',
    backToReplaced: 'Volver al formulario anterior',
    unsaved: 'Este navegador no está guardando el formulario. Copia tu enlace antes de salir.',
    choices: {
      '': 'Libre',
      daily: 'Diario',
      unlimited: 'Ilimitado',
      light: 'Claro',
      dark: 'Oscuro',
    },
    controlNames: {
      reveal: 'Revelar',
      hints: 'Pistas',
      'new-game': 'Nueva (partida)',
      settings: 'Ajustes',
      stats: 'Estadísticas',
    },
    options: 'Opciones',
    rules: 'Reglas',
    linkHeading: 'Un título para la página del enlace, si quieres',
    puzzle: 'Reto',
    game: 'Juego',
    words: 'Palabras',
    builtIn: 'Incluidas',
    mode: 'Modo',
    save: 'Guardar el progreso',
    saveNote: 'En el navegador de quien juega.',
    look: 'Apariencia',
    theme: 'Tema',
    resetColours: 'Restablecer',
    controls: 'Controles',
    preview: 'Pruébalo',
    previewIsEarly: 'Tu juego aún no ha empezado. Así se verá el primer día.',
    noPreview: 'Corrige lo marcado en rojo y el juego aparecerá aquí.',
    publish: 'Compártelo',
    editsAreSafe:
      'Después de editar, envía el nuevo enlace o pega el nuevo código: los jugadores conservan sus rachas y sus días terminados. Para una lista aparte, elige «Crear otro juego».',
    keptByAddress:
      'Igual que el fragmento que abriste, este guarda el progreso según la dirección de la página. Pégalo donde estaba el anterior.',
    link: 'Un enlace: no necesitas un sitio propio',
    copyLink: 'Copiar el enlace',
    openLink: 'Abrirlo',
    linkTooLong: (limit) =>
      `Esto no cabe en un enlace, cuyo límite es de ${number(limit)} caracteres. Usa el fragmento o una lista más corta.`,
    frame: 'Un iframe, para editores que eliminan los scripts',
    copyFrame: 'Copiar el iframe',
    snippet: 'Un fragmento de HTML, para tu propia página',
    noSnippet: 'Primero corrige lo marcado en rojo.',
    copy: 'Copiar el HTML',
    copied: 'Copiado.',
    copyRefused: 'El navegador no dio acceso al portapapeles. Copia el texto seleccionado.',
    hosting: (folder) => [
      'El script se carga desde este sitio, que debe permitir otros orígenes (CORS). También puedes copiar su carpeta ',
      folder,
      ' a tu sitio.',
    ],
  },
  gameLink: {
    problems: {
      'too-long': `Este enlace es demasiado largo. El límite es de ${number(LONGEST_GAME_LINK)} caracteres.`,
      'not-a-link':
        'Este enlace no contiene ningún juego. Pide el enlace completo, con todo lo que sigue al signo #.',
      newer: 'Este enlace es de una versión más reciente de este sitio.',
      'cut-short': 'Este enlace está cortado: le falta el final. Vuelve a copiarlo.',
      damaged: 'Este enlace está dañado: se cambió o se perdió un carácter.',
    },
    notLoaded: 'El juego no se cargó. Revisa la conexión y recarga la página.',
    playOurs: 'Jugar los retos de hoy',
  },
  pastedList: {
    problem: (line, text, problem) => `${at(line, text)}. ${problem}`,
    question: (line, text) => `${at(line, text)}: ¿es una sola palabra?`,
    join: 'Una sola palabra',
    split: (count) => `${words(count)} separadas`,
    skip: 'Omitir',
    joinAll: 'Cada línea es una palabra',
    splitAll: 'Todas son palabras separadas',
    heading: (line, text) => `${at(line, text)}: se aparta como encabezado.`,
    leftOut: (line, text) => `${at(line, text)}: se omite.`,
    keep: 'Incluir en la lista',
    askAgain: 'Deshacer mis respuestas',
    moreProblems: (count) => `Y ${countOf(count, 'problema', 'problemas')} más.`,
    table: 'Las palabras tal como se entendieron',
    number: 'N.º',
    word: 'Palabra',
    clue: 'Pista',
    firstRows: (shown, count) => `Estas son las primeras ${number(shown)} de ${words(count)}.`,
  },
  quadEmbed: {
    ownWords: 'Mis cuatro palabras',
    words: 'Cuatro palabras de cinco letras',
    wordCount: (count) => `Hacen falta cuatro palabras, y esta lista tiene ${count}.`,
    badWord: (text, problem) => `${quoted(text, 24)}: ${problem}`,
    twice: 'Está dos veces en la lista.',
  },
  quartilesEmbed: {
    ownBoard: 'Mis cinco palabras',
    words: 'Cinco palabras de 8 a 16 letras, o un enlace hecho con «Crear un tablero»',
    wordCount: (needed, count) =>
      `Un tablero necesita ${words(needed)}, y esta lista tiene ${number(count)}.`,
    noClues: 'Quartiles no muestra las pistas de una lista, así que se omiten.',
    tiles: 'Fichas',
  },
  wordleEmbed: {
    puzzles: { secret: 'Mi palabra', list: 'Mi lista' },
    secret: 'Una palabra de 3 a 12 letras. No se verá en el código de tu página.',
    clue: 'Una pista, si quieres',
    list: 'Tus palabras, de 3 a 12 letras cada una',
    listHelp:
      'Pégalas tal como las tengas: los números y las viñetas se quitan solos. Para añadir pistas, pega dos columnas de una hoja de cálculo o pon dos puntos tras la palabra.',
    listModes: { daily: 'Una al día', unlimited: 'Al azar' },
    start: 'Primer día',
    schoolDays: 'Solo días de clase',
    schoolDaysNote: 'De lunes a viernes. El fin de semana no corta las rachas.',
    otherDays: (days) => `Como en el fragmento que abriste: ${days}.`,
    ends: 'Terminar al acabar la lista',
    endsNote: 'Si no, vuelve a empezar.',
    date: 'Fecha',
    today: 'Hoy',
    faults: {
      empty: 'La lista está vacía.',
      'too-many': `La lista supera el límite de ${words(50_000)}.`,
      'bad-start': 'El primer día no es una fecha válida.',
    },
    longClue: (problem) => `Su pista es demasiado larga. ${problem}`,
    secondClue: (line) => `Tiene otra pista en la línea ${line}. Cada palabra lleva una sola.`,
    endsOn: (count, date) => `${words(count)}. La última sale el ${date}.`,
    startsOver: (count, date) => `${words(count)}. La lista vuelve a empezar el ${date}.`,
    anyOrder: (count) => `${words(count)}, en orden aleatorio.`,
    running: (word) =>
      `La palabra de hoy es ${word}. Puede cambiar si añades o quitas palabras; los días terminados y las rachas se conservan.`,
    todayChanges: (before, after) =>
      `Esto cambia la palabra de hoy (antes: ${before ?? 'ninguna'}; ahora: ${after ?? 'ninguna'}). Quien ya terminó la de hoy conserva su resultado.`,
    length: 'Longitud',
    anyLength: 'Libre',
    dailyLength:
      'Con las palabras incluidas, el modo Diario es de cinco letras. Elige otra longitud u otro modo.',
    hardMode: 'Siempre en modo difícil',
  },
};
