import { BRAND } from '../../brand.ts';
import type { AppCatalogs } from '../catalogs.ts';
import { countOf, quoted } from './grammar.ts';

const newer = (sign: string): string =>
  `Dieses Backup stammt aus einer neueren Version (${sign}). Aktualisiere ${BRAND.product} und importiere es dann erneut.`;

const resetWarning = (reach: string): string =>
  `Das löscht deine Ergebnisse, Serien und importierten Statistiken${reach}. Die heutigen Tagesrätsel und deine Einstellungen bleiben. Du kannst es danach hier rückgängig machen.`;

/** Import, backup, sync and storage. */
export const data: Pick<AppCatalogs, 'import' | 'importProblem' | 'playerData' | 'storageNotice'> =
  {
    import: {
      title: 'Import',
      streakTitle: 'Serie mitbringen',
      ways: 'Art des Imports',
      file: 'Datei',
      paste: 'Einfügen',
      typeIn: 'Eintippen',
      imported: 'Importiert. Deine Statistik ist auf dem neuesten Stand.',
      fileHint:
        'Ein Backup oder deine Statistik von der New York Times oder einer react-wordle-Website. Du siehst vorher, was sich ändert.',
      chooseFile: 'Datei wählen…',
      goOnInTab: 'Datei in einem Tab wählen…',
      pasteLabel:
        'Der Text deiner englischen Statistikseite, eine gespeicherte Statistik oder ein Backup',
      // Only the English labels are recognised in pasted text.
      pasteExample: '212 Played\n95 Win %\n12 Current Streak\n40 Max Streak',
      typeInstead: 'Zahlen eintippen',
      preview: 'Vorschau',
      aboutBackup:
        'Ein Backup. Es wird mit deinen Daten zusammengeführt und entfernt kein Ergebnis.',
      nothingNew: 'Das hast du alles schon. Es würde sich nichts ändern.',
      figure: 'Was sich ändert',
      before: 'Jetzt',
      after: 'Danach',
      savedBoards: 'Gespeicherte Bretter',
      links: 'Links',
      sameTotals: 'Deine Summen und Serien bleiben, wie sie sind.',
      gameLeftOut:
        'Ein laufendes Spiel bleibt im Backup, weil dieses Gerät ein eigenes hat. Beende deines und importiere erneut, um es fortzusetzen.',
      settingsChange: (count) =>
        `${countOf(count, 'Einstellung ändert', 'Einstellungen ändern')} sich.`,
      back: 'Zurück',
      confirm: 'Importieren',
    },
    importProblem: {
      problem(problem) {
        switch (problem.code) {
          case 'too-large':
            return `Ein Import darf höchstens ${problem.megabytes}\u00a0MB groß sein. Dieser ist größer.`;
          case 'empty':
            return 'Es gibt nichts zu importieren: Der Inhalt ist leer.';
          case 'cut-short':
            return 'Der Inhalt ist abgeschnitten: Das Ende fehlt. Speichere oder kopiere ihn noch einmal.';
          case 'not-json':
            return `Das sieht aus wie ein Backup oder eine gespeicherte Statistik, ist aber beschädigt (${problem.detail}).`;
          case 'unknown-text':
            return 'Das ist kein Backup und enthält keine Zahlen einer Statistikseite wie „Played“ oder „Current Streak“.';
          case 'unknown':
            return 'Das ist kein Backup und enthält keine Statistik von der New York Times oder einer react-wordle-Website.';
          case 'newer-format':
            return newer(`Format ${problem.version}`);
          case 'unknown-record':
            return newer(`es enthält ${quoted(problem.key, 40)}`);
          case 'no-version':
            return 'Dieses Backup ist beschädigt: Die Version fehlt oder ist unlesbar.';
          case 'no-records':
            return 'Dieses Backup ist beschädigt: Die Einträge fehlen oder sind unlesbar.';
          case 'impossible-record':
            return `Dieses Backup ist beschädigt: ${quoted(problem.key, 40)} enthält unmögliche Zahlen oder Werte.`;
          case 'refused-by-game':
            return problem.message;
        }
      },
    },
    playerData: {
      heading: 'Deine Daten',
      export: 'Export',
      import: 'Import…',
      reset: 'Zurücksetzen…',
      resetTitle: 'Statistik zurücksetzen?',
      resetWarning: resetWarning(''),
      resetWarningWithSync: resetWarning(' auf diesem und allen damit synchronisierten Geräten'),
      confirmReset: 'Zurücksetzen',
      wasReset: 'Deine Statistik wurde zurückgesetzt.',
      wasResetElsewhere:
        'Auf diesem Gerät gab es nichts zu löschen. Auf den damit synchronisierten Geräten wird deine Statistik trotzdem zurückgesetzt. Dort kannst du das rückgängig machen.',
      nothingToReset: 'Auf diesem Gerät gab es nichts zu löschen.',
      undo: 'Rückgängig',
      undoNamed: (reset) => `Rückgängig: ${reset}`,
      undoNote:
        '„Rückgängig“ holt das Gelöschte zurück und behält alles, was du seitdem gespielt hast.',
      resetOn: (date, count) =>
        `Zurückgesetzt am ${date}${count > 1 ? ` (Nr.\u00a0${count})` : ''}`,
      earlierResets: 'Früher zurückgesetzt',
      wasUndone: 'Das Zurücksetzen wurde rückgängig gemacht.',
      keptHere: 'Nur in diesem Browser gespeichert',
      persisted: 'Der Browser hat zugesagt, deine Spiele zu behalten, bis du seine Daten löschst.',
      mayBeCleared:
        'Ein Browser kann die Daten einer Website löschen. Safari tut das nach sieben Nutzungstagen ohne Besuch.',
      backupIsSafeguard: 'Davor schützt ein Backup.',
      exportFirst: 'Erst ein Backup exportieren',
      exported: (file) => `${file} wurde an deine Downloads übergeben.`,
      failed: 'Das hat nicht geklappt.',
      noRoom: 'Der Speicher ist voll. Schaffe Platz auf diesem Gerät und versuche es erneut.',
      nothingChanged: (problem) => `${problem} Es wurde nichts geändert.`,
      sync: 'Synchronisierung',
      syncRefused:
        'Der Browser hat die Synchronisierung abgelehnt. Deine Spiele sind auf diesem Gerät sicher, und jede Minute wird es erneut versucht.',
      syncIsFull:
        'Der Speicher der Synchronisierung ist voll. Einstellungen, Links und neue Spiele haben Vorrang, und deine ältesten Ergebnisse bleiben auf den Geräten, die sie haben.',
      syncSent: (time) => `Zuletzt an den Browser übergeben: ${time}.`,
      syncNotSent: 'Bisher wurde nichts an den Browser übergeben.',
      syncReceived: (time) => `Letzte Änderung empfangen: ${time}.`,
      syncNeeds:
        'Statistik, Einstellungen und aktuelle Tagesrätsel erreichen deine anderen Geräte nur, wenn du in diesem Browser angemeldet bist und er Erweiterungen synchronisiert. Ob das so ist, verrät er uns nicht.',
      notABackup: 'Synchronisierung ist kein Backup:',
      notABackupBecause: 'Beim Deinstallieren wird die Kopie in deinem Konto gelöscht.',
    },
    storageNotice: {
      refused:
        'Dieser Browser lässt hier kein Speichern zu. Deine Spiele bleiben nur, bis du die Seite verlässt.',
      notSaved:
        'Deine letzten Züge sind noch nicht gespeichert. Spiel ruhig weiter: Es wird automatisch erneut versucht.',
      noRoomToSave:
        'Der Speicher ist voll, daher sind deine letzten Züge noch nicht gespeichert. Spiel ruhig weiter und schaffe Platz auf diesem Gerät.',
      notRead: 'Deine gespeicherten Spiele konnten nicht gelesen werden. Es wurde nichts geändert.',
      syncFull:
        'Der Speicher der Synchronisierung ist voll. Deine ältesten Ergebnisse bleiben auf den Geräten, die sie haben. Ein Backup enthält sie alle.',
      resetElsewhere: 'Deine Statistik wurde auf einem anderen Gerät zurückgesetzt.',
      resetInOtherTab: 'Deine Statistik wurde in einem anderen Tab zurückgesetzt.',
      damaged:
        'Ein gespeicherter Eintrag war beschädigt und wurde beiseitegelegt. Alles andere ist intakt.',
      tryAgain: 'Erneut versuchen',
      undoReset: 'Zurückholen',
      dismiss: 'OK',
    },
  };
