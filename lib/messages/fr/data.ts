// Storage, sync, backups and imports.
import { BRAND } from '../../brand.ts';
import type { AppCatalogs } from '../catalogs.ts';
import { countOf, quoted } from './grammar.ts';

const newer = (sign: string): string =>
  `Cette sauvegarde vient d’une version plus récente (${sign}). Mettez ${BRAND.product} à jour, puis importez-la de nouveau.`;

const resetWarning = (reach: string): string =>
  `Vos résultats, séries et historiques importés seront effacés${reach}. Les jeux d’aujourd’hui et vos réglages seront conservés. Vous pourrez ensuite annuler ici.`;

export const data: Pick<AppCatalogs, 'import' | 'importProblem' | 'playerData' | 'storageNotice'> =
  {
    import: {
      title: 'Importer',
      streakTitle: 'Reprendre votre série',
      ways: 'Méthode d’import',
      file: 'Fichier',
      paste: 'Coller',
      typeIn: 'Saisir',
      imported: 'Import terminé. Vos stats sont à jour.',
      fileHint:
        'Une sauvegarde, ou votre historique du New York Times ou d’un site react-wordle. Vous verrez d’abord ce qui change.',
      chooseFile: 'Choisir un fichier…',
      goOnInTab: 'Choisir un fichier dans un onglet…',
      pasteLabel: 'Le texte de votre écran de stats en anglais, un historique ou une sauvegarde',
      // Only the English labels are read.
      pasteExample: '212 Played\n95 Win %\n12 Current Streak\n40 Max Streak',
      typeInstead: 'Saisir vos chiffres',
      preview: 'Aperçu',
      aboutBackup:
        'Cette sauvegarde sera fusionnée avec vos données, sans supprimer aucun résultat.',
      nothingNew: 'Vous avez déjà tout cela. Rien ne changerait.',
      figure: 'Ce qui change',
      before: 'Avant',
      after: 'Après',
      savedBoards: 'Grilles enregistrées',
      links: 'Liens',
      sameTotals: 'Vos totaux et vos séries ne changent pas.',
      gameLeftOut:
        'Une partie en cours reste dans la sauvegarde, car cet appareil a déjà la sienne. Terminez la vôtre et importez de nouveau pour la reprendre.',
      settingsChange: (count) => `${countOf(count, 'réglage va', 'réglages vont')} changer.`,
      back: 'Retour',
      confirm: 'Importer',
    },
    importProblem: {
      problem(problem) {
        switch (problem.code) {
          case 'too-large':
            return `Ce contenu dépasse ${problem.megabytes}\u00a0Mo, la limite pour un import.`;
          case 'empty':
            return 'Il n’y a rien à importer\u00a0: le contenu est vide.';
          case 'cut-short':
            return 'Ce contenu est tronqué\u00a0: il en manque la fin. Enregistrez-le ou copiez-le de nouveau.';
          case 'not-json':
            return `Ce contenu ressemble à une sauvegarde ou à un historique, mais il est endommagé (${problem.detail}).`;
          case 'unknown-text':
            return 'Ce n’est pas une sauvegarde, et aucun chiffre d’un écran de stats, comme Played ou Current Streak, n’y figure.';
          case 'unknown':
            return 'Ce n’est pas une sauvegarde, et aucun historique du New York Times ou d’un site react-wordle n’y figure.';
          case 'newer-format':
            return newer(`format ${problem.version}`);
          case 'unknown-record':
            return newer(`elle contient ${quoted(problem.key, 40)}`);
          case 'no-version':
            return 'Cette sauvegarde est endommagée\u00a0: sa version est absente ou illisible.';
          case 'no-records':
            return 'Cette sauvegarde est endommagée\u00a0: ses données sont absentes ou illisibles.';
          case 'impossible-record':
            return `Cette sauvegarde est endommagée\u00a0: ${quoted(problem.key, 40)} contient des nombres ou des valeurs impossibles.`;
          case 'refused-by-game':
            return problem.message;
        }
      },
    },
    playerData: {
      heading: 'Vos données',
      export: 'Exporter',
      import: 'Importer…',
      reset: 'Réinitialiser les stats…',
      resetTitle: 'Réinitialiser vos stats\u00a0?',
      resetWarning: resetWarning(''),
      resetWarningWithSync: resetWarning(' sur cet appareil et sur ceux synchronisés avec lui'),
      confirmReset: 'Réinitialiser',
      wasReset: 'Vos stats ont été réinitialisées.',
      wasResetElsewhere:
        'Il n’y avait rien à effacer sur cet appareil. Vos stats sont tout de même effacées sur ceux synchronisés avec lui, où vous pourrez annuler.',
      nothingToReset: 'Il n’y avait rien à effacer sur cet appareil.',
      undo: 'Annuler',
      undoNamed: (reset) => `Annuler\u00a0: ${reset}`,
      undoNote:
        '«\u00a0Annuler\u00a0» rétablit ce qui a été effacé et conserve toutes vos parties jouées depuis.',
      resetOn: (date, number) =>
        `Réinitialisation du ${date}${number > 1 ? ` (n°\u00a0${number})` : ''}`,
      earlierResets: 'Réinitialisations précédentes',
      wasUndone: 'La réinitialisation a été annulée.',
      keptHere: 'Conservées dans ce navigateur uniquement',
      persisted:
        'Le navigateur a accepté de conserver vos parties tant que vous n’effacez pas ses données.',
      mayBeCleared:
        'Un navigateur peut effacer les données d’un site. Safari le fait après sept jours d’utilisation sans visite du site.',
      backupIsSafeguard: 'Une sauvegarde vous met à l’abri.',
      exportFirst: 'Exporter d’abord une sauvegarde',
      exported: (file) => `Le fichier ${file} a été envoyé dans vos téléchargements.`,
      failed: 'Cela n’a pas fonctionné.',
      noRoom: 'Le stockage est plein. Libérez de l’espace sur cet appareil, puis réessayez.',
      nothingChanged: (problem) => `${problem} Rien n’a été modifié.`,
      sync: 'Synchronisation',
      syncRefused:
        'Le navigateur a refusé la synchronisation. Vos parties sont en sécurité sur cet appareil, et une nouvelle tentative a lieu chaque minute.',
      syncIsFull:
        'La synchronisation est pleine. Les réglages, les liens et les parties récentes passent d’abord, et vos plus anciens résultats restent sur les appareils qui les ont.',
      syncSent: (time) => `Dernier envoi au navigateur le ${time}.`,
      syncNotSent: 'Rien n’a encore été envoyé au navigateur.',
      syncReceived: (time) => `Dernière modification reçue le ${time}.`,
      syncNeeds:
        'Les stats, les réglages et les jeux du jour en cours n’arrivent sur vos autres appareils que si ce navigateur est connecté à un compte et synchronise les extensions. Il ne nous dit pas si c’est le cas.',
      notABackup: 'Synchroniser n’est pas sauvegarder\u00a0:',
      notABackupBecause: 'la désinstallation supprime la copie liée à votre compte.',
    },
    storageNotice: {
      refused:
        'Ce navigateur refuse le stockage ici\u00a0: vos parties seront perdues quand vous partirez.',
      notSaved:
        'Vos derniers coups ne sont pas encore enregistrés. Continuez à jouer\u00a0: l’enregistrement sera retenté automatiquement.',
      noRoomToSave:
        'Le stockage est plein\u00a0: vos derniers coups ne sont pas encore enregistrés. Continuez à jouer, et libérez de l’espace sur cet appareil.',
      notRead: 'Impossible de lire vos parties enregistrées. Rien n’a été modifié.',
      syncFull:
        'La synchronisation est pleine\u00a0: vos plus anciens résultats restent sur les appareils qui les ont. Une sauvegarde les contient tous.',
      resetElsewhere: 'Vos stats ont été réinitialisées sur un autre appareil.',
      resetInOtherTab: 'Vos stats ont été réinitialisées dans un autre onglet.',
      damaged:
        'Une donnée enregistrée était endommagée et a été mise de côté. Tout le reste est intact.',
      tryAgain: 'Réessayer',
      undoReset: 'Les rétablir',
      dismiss: 'OK',
    },
  };
