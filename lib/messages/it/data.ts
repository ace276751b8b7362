// Storage, sync, backups and imports.
import { BRAND } from '../../brand.ts';
import type { AppCatalogs } from '../catalogs.ts';
import { countOf, quoted } from './grammar.ts';

const newer = (sign: string): string =>
  `Questo backup viene da una versione più recente (${sign}). Aggiorna ${BRAND.product}, poi importalo di nuovo.`;

const resetWarning = (reach: string): string =>
  `I risultati, le serie e gli storici importati saranno cancellati${reach}. I giochi di oggi e le impostazioni restano. Potrai poi annullare da qui.`;

export const data: Pick<AppCatalogs, 'import' | 'importProblem' | 'playerData' | 'storageNotice'> =
  {
    import: {
      title: 'Importa',
      streakTitle: 'Porta qui la tua serie',
      ways: 'Come importare',
      file: 'File',
      paste: 'Incolla',
      typeIn: 'Digita',
      imported: 'Importazione riuscita. Le tue statistiche sono aggiornate.',
      fileHint:
        'Un backup, oppure il tuo storico del New York Times o di un sito react-wordle. Prima vedrai che cosa cambia.',
      chooseFile: 'Scegli un file…',
      goOnInTab: 'Scegli un file in una scheda…',
      pasteLabel: 'Il testo in inglese delle tue statistiche, uno storico salvato o un backup',
      // Only the English labels are read.
      pasteExample: '212 Played\n95 Win %\n12 Current Streak\n40 Max Streak',
      typeInstead: 'Digita i tuoi numeri',
      preview: 'Anteprima',
      aboutBackup: 'È un backup. Viene unito ai tuoi dati e non rimuove alcun risultato.',
      nothingNew: 'Hai già tutto. Non cambierebbe nulla.',
      figure: 'Cosa cambia',
      before: 'Ora',
      after: 'Dopo',
      savedBoards: 'Griglie salvate',
      links: 'Link',
      sameTotals: 'I tuoi totali e le tue serie restano come sono.',
      gameLeftOut:
        'Una partita in corso resta nel backup, perché questo dispositivo ne ha già una. Finisci la tua e importa di nuovo per riprenderla.',
      settingsChange: (count) =>
        `${countOf(count, 'impostazione cambierà', 'impostazioni cambieranno')}.`,
      back: 'Indietro',
      confirm: 'Importa',
    },
    importProblem: {
      problem(problem) {
        switch (problem.code) {
          case 'too-large':
            return `Il contenuto supera ${problem.megabytes}\u00a0MB, il limite per un’importazione.`;
          case 'empty':
            return 'Non c’è nulla da importare: il contenuto è vuoto.';
          case 'cut-short':
            return 'Il contenuto è incompleto: manca la fine. Salvalo o copialo di nuovo.';
          case 'not-json':
            return `Sembra un backup o uno storico salvato, ma è danneggiato (${problem.detail}).`;
          case 'unknown-text':
            return 'Non è un backup e non contiene i numeri di una schermata di statistiche, come Played e Current Streak.';
          case 'unknown':
            return 'Non è un backup e non contiene uno storico del New York Times o di un sito react-wordle.';
          case 'newer-format':
            return newer(`formato ${problem.version}`);
          case 'unknown-record':
            return newer(`contiene ${quoted(problem.key, 40)}`);
          case 'no-version':
            return 'Questo backup è danneggiato: la versione manca o è illeggibile.';
          case 'no-records':
            return 'Questo backup è danneggiato: i dati mancano o sono illeggibili.';
          case 'impossible-record':
            return `Questo backup è danneggiato: ${quoted(problem.key, 40)} contiene numeri o valori impossibili.`;
          case 'refused-by-game':
            return problem.message;
        }
      },
    },
    playerData: {
      heading: 'I tuoi dati',
      export: 'Esporta',
      import: 'Importa…',
      reset: 'Azzera statistiche…',
      resetTitle: 'Azzerare le statistiche?',
      resetWarning: resetWarning(''),
      resetWarningWithSync: resetWarning(' su questo dispositivo e su quelli sincronizzati'),
      confirmReset: 'Azzera',
      wasReset: 'Le tue statistiche sono state azzerate.',
      wasResetElsewhere:
        'Su questo dispositivo non c’era nulla da cancellare. Le statistiche vengono comunque azzerate su quelli sincronizzati, dove puoi annullare.',
      nothingToReset: 'Su questo dispositivo non c’era nulla da cancellare.',
      undo: 'Annulla',
      undoNamed: (reset) => `Annulla: ${reset}`,
      undoNote:
        '«Annulla» ripristina ciò che è stato cancellato e conserva tutte le partite giocate da allora.',
      resetOn: (date, number) =>
        `Azzeramento in data ${date}${number > 1 ? ` (n.\u00a0${number})` : ''}`,
      earlierResets: 'Azzeramenti precedenti',
      wasUndone: 'L’azzeramento è stato annullato.',
      keptHere: 'Conservati solo in questo browser',
      persisted:
        'Il browser ha accettato di conservare le tue partite finché non cancelli i suoi dati.',
      mayBeCleared:
        'Un browser può cancellare i dati di un sito. Safari lo fa dopo sette giorni di utilizzo senza visite al sito.',
      backupIsSafeguard: 'Un backup ti mette al sicuro.',
      exportFirst: 'Esporta prima un backup',
      exported: (file) => `Il file ${file} è stato inviato ai tuoi download.`,
      failed: 'Non ha funzionato.',
      noRoom: 'Lo spazio è esaurito. Libera spazio su questo dispositivo e riprova.',
      nothingChanged: (problem) => `${problem} Non è stato modificato nulla.`,
      sync: 'Sincronizzazione',
      syncRefused:
        'Il browser ha rifiutato la sincronizzazione. Le tue partite sono al sicuro su questo dispositivo, e riproviamo ogni minuto.',
      syncIsFull:
        'Lo spazio di sincronizzazione è pieno. Impostazioni, link e partite recenti hanno la precedenza, e i risultati più vecchi restano sui dispositivi che li hanno.',
      syncSent: (time) => `Ultimo invio al browser: ${time}.`,
      syncNotSent: 'Non è ancora stato inviato nulla al browser.',
      syncReceived: (time) => `Ultima modifica ricevuta: ${time}.`,
      syncNeeds:
        'Statistiche, impostazioni e giochi del giorno in corso arrivano sugli altri tuoi dispositivi solo se questo browser è collegato a un account e sincronizza le estensioni. Il browser non ci dice se è così.',
      notABackup: 'La sincronizzazione non è un backup:',
      notABackupBecause: 'se disinstalli, la copia nel tuo account viene eliminata.',
    },
    storageNotice: {
      refused:
        'Qui il browser non permette di salvare dati: quando esci, le tue partite andranno perse.',
      notSaved:
        'Le tue ultime mosse non sono ancora salvate. Continua a giocare: il salvataggio viene ritentato in automatico.',
      noRoomToSave:
        'Lo spazio è esaurito e le tue ultime mosse non sono ancora salvate. Continua a giocare e libera spazio su questo dispositivo.',
      notRead: 'Impossibile leggere le partite salvate. Non è stato modificato nulla.',
      syncFull:
        'Lo spazio di sincronizzazione è pieno: i risultati più vecchi restano sui dispositivi che li hanno. Un backup li contiene tutti.',
      resetElsewhere: 'Le tue statistiche sono state azzerate su un altro dispositivo.',
      resetInOtherTab: 'Le tue statistiche sono state azzerate in un’altra scheda.',
      damaged:
        'Un dato salvato era danneggiato ed è stato messo da parte. Tutto il resto è intatto.',
      tryAgain: 'Riprova',
      undoReset: 'Ripristinale',
      dismiss: 'OK',
    },
  };
