import { BRAND } from '../../brand.ts';
import type { AppCatalogs } from '../catalogs.ts';
import { countOf, quoted } from './grammar.ts';

const newer = (sign: string): string =>
  `Deze back-up komt uit een nieuwere versie (${sign}). Werk ${BRAND.product} bij en importeer hem dan opnieuw.`;

const resetWarning = (reach: string): string =>
  `Dit wist je resultaten, reeksen en geïmporteerde statistieken${reach}. De dagpuzzels van vandaag en je instellingen blijven. Je kunt dit daarna hier ongedaan maken.`;

/** Import, backup, sync and storage. */
export const data: Pick<AppCatalogs, 'import' | 'importProblem' | 'playerData' | 'storageNotice'> =
  {
    import: {
      title: 'Importeren',
      streakTitle: 'Neem je reeks mee',
      ways: 'Importeren via',
      file: 'Bestand',
      paste: 'Plakken',
      typeIn: 'Typen',
      imported: 'Geïmporteerd. Je statistieken zijn bijgewerkt.',
      fileHint:
        'Een back-up, of je statistieken van de New York Times of een react-wordle-site. Je ziet eerst wat er verandert.',
      chooseFile: 'Kies een bestand…',
      goOnInTab: 'Kies een bestand in een tabblad…',
      pasteLabel:
        'De tekst van je Engelse statistiekenscherm, opgeslagen statistieken of een back-up',
      // Only the English labels are recognised in pasted text.
      pasteExample: '212 Played\n95 Win %\n12 Current Streak\n40 Max Streak',
      typeInstead: 'Typ je cijfers in',
      preview: 'Bekijken',
      aboutBackup:
        'Een back-up. Die wordt samengevoegd met wat je hebt en verwijdert geen resultaten.',
      nothingNew: 'Dit heb je allemaal al. Er zou niets veranderen.',
      figure: 'Wat verandert',
      before: 'Nu',
      after: 'Daarna',
      savedBoards: 'Opgeslagen borden',
      links: 'Links',
      sameTotals: 'Je totalen en reeksen blijven zoals ze zijn.',
      gameLeftOut:
        'Een lopend spel blijft in de back-up, omdat dit apparaat er zelf een heeft. Maak het jouwe af en importeer opnieuw om ermee verder te gaan.',
      settingsChange: (count) =>
        `${countOf(count, 'instelling verandert', 'instellingen veranderen')}.`,
      back: 'Terug',
      confirm: 'Importeren',
    },
    importProblem: {
      problem(problem) {
        switch (problem.code) {
          case 'too-large':
            return `Dit is groter dan ${problem.megabytes}\u00a0MB, het maximum voor een import.`;
          case 'empty':
            return 'Er valt niets te importeren: het is leeg.';
          case 'cut-short':
            return 'Dit is afgebroken: het einde ontbreekt. Sla het opnieuw op of kopieer het opnieuw.';
          case 'not-json':
            return `Dit lijkt op een back-up of opgeslagen statistieken, maar het is beschadigd (${problem.detail}).`;
          case 'unknown-text':
            return 'Dit is geen back-up en bevat geen cijfers van een statistiekenscherm, zoals ‘Played’ en ‘Current Streak’.';
          case 'unknown':
            return 'Dit is geen back-up en bevat geen statistieken van de New York Times of een react-wordle-site.';
          case 'newer-format':
            return newer(`formaat ${problem.version}`);
          case 'unknown-record':
            return newer(`hij bevat ${quoted(problem.key, 40)}`);
          case 'no-version':
            return 'Deze back-up is beschadigd: de versie ontbreekt of is onleesbaar.';
          case 'no-records':
            return 'Deze back-up is beschadigd: de gegevens ontbreken of zijn onleesbaar.';
          case 'impossible-record':
            return `Deze back-up is beschadigd: ${quoted(problem.key, 40)} bevat onmogelijke getallen of waarden.`;
          case 'refused-by-game':
            return problem.message;
        }
      },
    },
    playerData: {
      heading: 'Je gegevens',
      export: 'Export',
      import: 'Import…',
      reset: 'Resetten…',
      resetTitle: 'Statistieken resetten?',
      resetWarning: resetWarning(''),
      resetWarningWithSync: resetWarning(
        ' op dit apparaat en op apparaten die ermee synchroniseren',
      ),
      confirmReset: 'Resetten',
      wasReset: 'Je statistieken zijn gereset.',
      wasResetElsewhere:
        'Op dit apparaat viel niets te wissen. Je statistieken worden wel gereset op apparaten die ermee synchroniseren, en daar kun je dat herstellen.',
      nothingToReset: 'Er viel niets te wissen op dit apparaat.',
      undo: 'Herstel',
      undoNamed: (reset) => `Herstel: ${reset}`,
      undoNote:
        '‘Herstel’ zet terug wat is gewist en bewaart alles wat je sindsdien hebt gespeeld.',
      resetOn: (date, count) => `Gereset op ${date}${count > 1 ? ` (nr.\u00a0${count})` : ''}`,
      earlierResets: 'Eerdere resets',
      wasUndone: 'De reset is ongedaan gemaakt.',
      keptHere: 'Alleen in deze browser bewaard',
      persisted:
        'De browser heeft toegezegd je spellen te bewaren, tot je de browsergegevens wist.',
      mayBeCleared:
        'Een browser kan de gegevens van een site wissen. Safari doet dat na zeven dagen gebruik zonder bezoek.',
      backupIsSafeguard: 'Met een back-up zit je veilig.',
      exportFirst: 'Exporteer eerst een back-up',
      exported: (file) => `${file} is naar je downloads gestuurd.`,
      failed: 'Dat is niet gelukt.',
      noRoom: 'De opslag is vol. Maak ruimte vrij op dit apparaat en probeer het opnieuw.',
      nothingChanged: (problem) => `${problem} Er is niets veranderd.`,
      sync: 'Synchronisatie',
      syncRefused:
        'De browser weigert te synchroniseren. Je spellen staan veilig op dit apparaat, en het wordt elke minuut opnieuw geprobeerd.',
      syncIsFull:
        'De synchronisatie is vol. Instellingen, links en recente spellen gaan voor, en je oudste resultaten blijven op de apparaten die ze hebben.',
      syncSent: (time) => `Voor het laatst aan de browser doorgegeven op ${time}.`,
      syncNotSent: 'Er is nog niets aan de browser doorgegeven.',
      syncReceived: (time) => `Laatste wijziging ontvangen op ${time}.`,
      syncNeeds:
        'Statistieken, instellingen en actuele dagpuzzels komen alleen op je andere apparaten als je in deze browser bent ingelogd en hij extensies synchroniseert. Of dat zo is, laat hij ons niet weten.',
      notABackup: 'Synchronisatie is geen back-up:',
      notABackupBecause: 'als je de extensie verwijdert, verdwijnt ook de kopie in je account.',
    },
    storageNotice: {
      refused:
        'Deze browser staat hier geen opslag toe, dus je spellen blijven alleen bewaard tot je weggaat.',
      notSaved:
        'Je laatste zetten zijn nog niet opgeslagen. Speel gerust door: het wordt vanzelf opnieuw geprobeerd.',
      noRoomToSave:
        'De opslag is vol, dus je laatste zetten zijn nog niet opgeslagen. Speel gerust door en maak ruimte vrij op dit apparaat.',
      notRead: 'Je opgeslagen spellen konden niet worden gelezen. Er is niets veranderd.',
      syncFull:
        'De synchronisatie is vol: je oudste resultaten blijven op de apparaten die ze hebben. Een back-up bevat ze allemaal.',
      resetElsewhere: 'Je statistieken zijn op een ander apparaat gereset.',
      resetInOtherTab: 'Je statistieken zijn in een ander tabblad gereset.',
      damaged: 'Een opgeslagen onderdeel was beschadigd en is apart gezet. De rest is intact.',
      tryAgain: 'Probeer opnieuw',
      undoReset: 'Zet ze terug',
      dismiss: 'Oké',
    },
  };
