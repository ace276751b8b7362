// Imports, backups, resets and sync.
import { BRAND } from '../../brand.ts';
import type { AppCatalogs, WordleCatalogs } from '../catalogs.ts';
import { countOf, formFor, number, quoted } from './grammar.ts';

const newer = (sign: string): string =>
  `Esta copia de seguridad es de una versión más reciente (${sign}). Actualiza ${BRAND.product} y vuelve a importarla.`;

const damaged = (reason: string): string => `Esta copia de seguridad está dañada: ${reason}.`;

const resetWarning = (reach: string): string =>
  `Se borrarán tus resultados, rachas e historiales importados${reach}. Los retos de hoy y tus ajustes se conservan. Después podrás deshacerlo aquí.`;

const impossible = (reason: string): string => `Estos números no pueden ser correctos: ${reason}.`;

const games = (count: number): string => countOf(count, 'partida', 'partidas');

const days = (count: number): string => countOf(count, 'día', 'días');

export const data: Pick<AppCatalogs, 'import' | 'importProblem' | 'playerData' | 'storageNotice'> =
  {
    import: {
      title: 'Importar',
      streakTitle: 'Trae tu racha',
      ways: 'Importar desde',
      file: 'Archivo',
      paste: 'Pegar',
      typeIn: 'Escribir',
      imported: 'Importado. Tus estadísticas están al día.',
      fileHint:
        'Una copia de seguridad, o tu historial del New York Times o de un sitio react-wordle. Antes verás qué cambia.',
      chooseFile: 'Elegir un archivo…',
      goOnInTab: 'Elegir archivo en una pestaña…',
      pasteLabel:
        'El texto de tu pantalla de estadísticas en inglés, un historial guardado o una copia de seguridad',
      // Only the English labels are read from pasted text.
      pasteExample: '212 Played\n95 Win %\n12 Current Streak\n40 Max Streak',
      typeInstead: 'Escribir tus cifras',
      preview: 'Vista previa',
      aboutBackup:
        'Es una copia de seguridad. Se combina con lo que tienes y no borra ningún resultado.',
      nothingNew: 'Ya tienes todo esto. No cambiaría nada.',
      figure: 'Qué cambia',
      before: 'Ahora',
      after: 'Después',
      savedBoards: 'Tableros guardados',
      links: 'Enlaces',
      sameTotals: 'Tus totales y rachas quedan igual.',
      gameLeftOut:
        'Una partida en curso se queda en la copia, porque este dispositivo ya tiene una. Termina la tuya y vuelve a importar para continuarla.',
      settingsChange: (count) =>
        `${formFor(count, 'Cambiará', 'Cambiarán')} ${countOf(count, 'ajuste', 'ajustes')}.`,
      back: 'Atrás',
      confirm: 'Importar',
    },
    importProblem: {
      problem(problem) {
        switch (problem.code) {
          case 'too-large':
            return `Esto supera los ${number(problem.megabytes)} MB, el límite para importar.`;
          case 'empty':
            return 'No hay nada que importar: está vacío.';
          case 'cut-short':
            return 'Esto está cortado: le falta el final. Vuelve a guardarlo o a copiarlo.';
          case 'not-json':
            return `Parece una copia de seguridad o un historial guardado, pero el contenido está dañado (${problem.detail}).`;
          case 'unknown-text':
            return 'Esto no es una copia de seguridad ni tiene las cifras de una pantalla de estadísticas en inglés, como Played y Current Streak.';
          case 'unknown':
            return 'Esto no es una copia de seguridad ni contiene un historial del New York Times o de un sitio react-wordle.';
          case 'newer-format':
            return newer(`formato ${problem.version}`);
          case 'unknown-record':
            return newer(`contiene ${quoted(problem.key, 40)}`);
          case 'no-version':
            return damaged('falta su versión o no se puede leer');
          case 'no-records':
            return damaged('faltan sus datos o no se pueden leer');
          case 'impossible-record':
            return damaged(`${quoted(problem.key, 40)} contiene números o valores imposibles`);
          case 'refused-by-game':
            return problem.message;
        }
      },
    },
    playerData: {
      heading: 'Tus datos',
      export: 'Exportar',
      import: 'Importar…',
      reset: 'Borrar estadísticas…',
      resetTitle: '¿Borrar tus estadísticas?',
      resetWarning: resetWarning(''),
      resetWarningWithSync: resetWarning(' en este dispositivo y en los que se sincronizan con él'),
      confirmReset: 'Borrar',
      wasReset: 'Se borraron tus estadísticas.',
      wasResetElsewhere:
        'En este dispositivo no había nada que borrar. Aun así, tus estadísticas se borran en los que se sincronizan con él, y allí puedes deshacerlo.',
      nothingToReset: 'No había nada que borrar en este dispositivo.',
      undo: 'Deshacer',
      undoNamed: (reset) => `Deshacer: ${reset}`,
      undoNote: '«Deshacer» recupera lo borrado y conserva todo lo que jugaste después.',
      resetOn: (date, count) => `Borrado del ${date}${count > 1 ? ` (n.º\u00a0${count})` : ''}`,
      earlierResets: 'Borrados anteriores',
      wasUndone: 'Se deshizo el borrado.',
      keptHere: 'Solo se guardan en este navegador',
      persisted: 'El navegador aceptó conservar tus partidas hasta que borres sus datos.',
      mayBeCleared:
        'Un navegador puede borrar los datos de un sitio. Safari lo hace tras siete días de uso sin visitarlo.',
      backupIsSafeguard: 'Protégelos con una copia de seguridad.',
      exportFirst: 'Exportar antes una copia de seguridad',
      exported: (file) => `Se envió ${file} a tus descargas.`,
      failed: 'No funcionó.',
      noRoom:
        'El almacenamiento está lleno. Libera espacio en este dispositivo y vuelve a intentarlo.',
      nothingChanged: (problem) => `${problem} No se cambió nada.`,
      sync: 'Sincronización',
      syncRefused:
        'El navegador rechazó la sincronización. Tus partidas están a salvo en este dispositivo, y se reintenta cada minuto.',
      syncIsFull:
        'La sincronización está llena. Los ajustes, los enlaces y las partidas recientes tienen prioridad, y tus resultados más antiguos se quedan en los dispositivos que los tienen.',
      syncSent: (time) => `Última entrega al navegador: ${time}.`,
      syncNotSent: 'Aún no se ha entregado nada al navegador.',
      syncReceived: (time) => `Último cambio recibido: ${time}.`,
      syncNeeds:
        'Las estadísticas, los ajustes y los retos diarios en curso solo llegan a tus otros dispositivos si este navegador tiene la sesión iniciada y sincroniza las extensiones. El navegador no nos dice si es así.',
      notABackup: 'Sincronizar no es hacer una copia de seguridad:',
      notABackupBecause: 'al desinstalar se borra lo guardado en tu cuenta.',
    },
    storageNotice: {
      refused: 'Este navegador no permite guardar datos aquí: tus partidas se perderán al salir.',
      notSaved:
        'Tus últimas jugadas aún no se han guardado. Sigue jugando: se reintentará automáticamente.',
      noRoomToSave:
        'El almacenamiento está lleno y tus últimas jugadas aún no se han guardado. Sigue jugando y libera espacio en este dispositivo.',
      notRead: 'No se pudieron leer tus partidas guardadas. No se cambió nada.',
      syncFull:
        'La sincronización está llena: tus resultados más antiguos se quedan en los dispositivos que los tienen. Una copia de seguridad los incluye todos.',
      resetElsewhere: 'Tus estadísticas se borraron en otro dispositivo.',
      resetInOtherTab: 'Tus estadísticas se borraron en otra pestaña.',
      damaged: 'Un dato guardado estaba dañado y se apartó. Todo lo demás está intacto.',
      tryAgain: 'Reintentar',
      undoReset: 'Recuperarlas',
      dismiss: 'Aceptar',
    },
  };

export const wordleData: WordleCatalogs['wordleData'] = {
  sources: { nyt: 'New York Times', 'react-wordle': 'Un sitio react-wordle', other: 'Otro Wordle' },
  // With the labels of the English screen that the figures are copied from.
  fields: {
    played: 'Jugadas (Played)',
    winRate: '% ganadas (Win %)',
    streak: 'Racha actual (Current Streak)',
    bestStreak: 'Mejor racha (Max Streak)',
  },
  winsIn: (guesses) => `Victorias en ${guesses}`,
  wherePlayed: 'Dónde jugabas',
  copyFigures:
    'Copia las cuatro cifras de tu pantalla de estadísticas o, si está en inglés, pega aquí todo su texto.',
  winsLegend: 'Distribución de intentos (Guess Distribution): las seis barras, si quieres',

  streakIsHere: (length) =>
    `Tu racha de ${days(length)} ya está aquí. Sigue con los retos diarios; el modo Ilimitado tiene su propia racha.`,
  recordIsHere: 'Tu historial ya está aquí, en las estadísticas del modo Diario.',
  playToday: 'Jugar el reto de hoy',
  done: 'Listo',
  recordFrom: (source) =>
    `Este es tu historial ${{ nyt: 'del New York Times', 'react-wordle': 'de un sitio react-wordle', other: 'de otro Wordle' }[source]}.`,
  countsForEnglish: 'Este historial cuenta para las palabras en inglés.',
  replacesEarlier: 'Reemplaza al que importaste antes de allí.',
  carriesStreak: 'Gana el reto de hoy o el de mañana para seguir con su racha.',
  streakGoesOn: 'Su racha sigue aquí.',
  streakEnded: 'Su racha terminó.',
  streakLostToday: 'Su racha terminó, porque perdiste aquí el reto de hoy.',
  streakLapsed: (since) => `Su racha terminó: la última victoria fue hace ${days(since)}.`,
  importedOn: (count, date) =>
    `${countOf(count, 'partida importada', 'partidas importadas')} el ${date}`,
  remove: 'Quitar',
  removeNamed: (source) => `Quitar: ${source}`,
  removeTitle: '¿Quitar este historial?',
  removeWarning: 'Sus partidas y su racha saldrán de tus estadísticas.',
  removed: 'Se quitó el historial.',

  dailyMode: 'Wordle diario',
  dailyModeIn: (language) => `Wordle diario (${language})`,
  unlimitedModeIn: (language) => `Ilimitado (${language})`,
  unlimitedMode: (length) => `Ilimitado de ${length} letras`,
  problem(problem) {
    switch (problem.code) {
      case 'missing':
        return `Falta el dato «${problem.field}».`;
      case 'no-stats':
        return 'Esto es del New York Times, pero no contiene estadísticas. Su sitio no las guarda en el navegador si no has iniciado sesión.';
      case 'unclear-bars':
        return 'Los números bajo Guess Distribution no son seis barras.';
      case 'not-a-percentage':
        return impossible(
          `«${problem.field}» es ${quoted(problem.text, 40)} y debe estar entre 0 y 100`,
        );
      case 'bars-against-rate':
        return `Estos números se contradicen: las barras suman ${countOf(problem.charted, 'victoria', 'victorias')}, el ${number(Math.round((100 * problem.charted) / problem.played))}\u00a0% de ${games(problem.played)}, pero «% ganadas» es ${number(problem.winRate)}. Corrige uno de los datos o deja las barras en blanco.`;
      case 'not-a-list':
        return `«${problem.field}» debe ser una lista de ${problem.length} cantidades.`;
      case 'not-a-count':
        return impossible(
          `«${problem.field}» es ${quoted(problem.text, 40)} y debe ser un número entero, 0 o mayor`,
        );
      case 'count-too-high':
        return impossible(
          `«${problem.field}» es ${number(problem.count)}, demasiado para ser real`,
        );
      case 'won-over-played':
        return impossible(
          `hay más partidas ganadas (${number(problem.won)}) que jugadas (${number(problem.played)})`,
        );
      case 'chart-over-won':
        return impossible(
          `las victorias por número de intentos suman ${number(problem.charted)}, pero el total de victorias es ${number(problem.won)}`,
        );
      case 'failed-over-lost':
        return impossible(
          `hay más partidas perdidas (${number(problem.failed)}) que jugadas sin ganar (${number(problem.lost)})`,
        );
      case 'failed-over-played':
        return impossible(
          `hay más partidas perdidas (${number(problem.failed)}) que jugadas (${number(problem.played)})`,
        );
      case 'too-many-games':
        return impossible(`${games(problem.played)} son demasiadas para ser reales`);
      case 'streak-over-best':
        return impossible(
          `la racha actual (${number(problem.streak)}) es más larga que la mejor racha (${number(problem.bestStreak)})`,
        );
      case 'best-over-won':
        return impossible(
          `la mejor racha (${number(problem.bestStreak)}) supera las partidas ganadas (${number(problem.won)})`,
        );
    }
  },
  evasiveMode: (language, length) => `Esquivo de ${length} letras (${language})`,
};
