import { LONGEST_GAME_LINK } from '../../widget/game-link.ts';
import type { EmbedCatalogs } from '../catalogs.ts';
import { countOf, number, quoted } from './grammar.ts';

const words = (count: number): string => countOf(count, 'mot', 'mots');

const at = (line: number, text: string): string => `Ligne ${line}, ${quoted(text, 40)}`;

export const embed: EmbedCatalogs = {
  embedPage: {
    heading: 'Créez un jeu de lettres pour votre classe ou votre site',
    lead: 'Choisissez les mots et essayez le jeu. Envoyez ensuite un lien, ou collez le jeu dans une page.',
    openEarlier: 'Modifier un lien ou un extrait existant',
    earlier: 'Collez le lien, l’iframe ou l’extrait HTML',
    open: 'Ouvrir',
    notASnippet: 'Ce n’est ni un lien, ni une iframe, ni un extrait provenant de cette page.',
    startNew: 'Créer un autre jeu',
    backToReplaced: 'Revenir au formulaire précédent',
    unsaved: 'Ce navigateur ne conserve pas le formulaire. Copiez votre lien avant de partir.',
    choices: {
      '': 'Au choix',
      daily: 'Du jour',
      unlimited: 'Illimité',
      light: 'Clair',
      dark: 'Sombre',
    },
    controlNames: {
      reveal: 'Révéler',
      hints: 'Indices',
      'new-game': 'Nouveau',
      settings: 'Réglages',
      stats: 'Stats',
    },
    options: 'Options',
    rules: 'Règles',
    linkHeading: 'Un titre pour la page du lien (facultatif)',
    puzzle: 'Contenu',
    game: 'Jeu',
    words: 'Mots',
    builtIn: 'Intégrés',
    mode: 'Mode',
    save: 'Enregistrer la progression',
    saveNote: 'Dans le navigateur du joueur.',
    look: 'Apparence',
    theme: 'Thème',
    resetColours: 'Réinitialiser',
    controls: 'Boutons',
    preview: 'Essayez-le',
    previewIsEarly: 'Votre jeu n’a pas encore commencé. Voici à quoi ressemblera son premier jour.',
    noPreview: 'Corrigez ce qui est en rouge, et le jeu apparaîtra ici.',
    publish: 'Partagez-le',
    editsAreSafe:
      'Après une modification, envoyez le nouveau lien ou collez le nouveau code\u00a0: les joueurs gardent leurs séries et leurs jours terminés. Pour une liste distincte, choisissez «\u00a0Créer un autre jeu\u00a0».',
    keptByAddress:
      'Comme l’extrait que vous avez ouvert, celui-ci lie la progression à l’adresse de la page. Collez-le à la place de l’ancien.',
    link: 'Un lien, sans avoir besoin d’un site',
    copyLink: 'Copier le lien',
    openLink: 'L’ouvrir',
    linkTooLong: (limit) =>
      `C’est trop pour un lien, limité à ${number(limit)} caractères. Utilisez l’extrait HTML ou une liste plus courte.`,
    frame: 'Une iframe, pour les éditeurs qui retirent les scripts',
    copyFrame: 'Copier l’iframe',
    snippet: 'Un extrait HTML, pour votre propre page',
    noSnippet: 'Corrigez d’abord ce qui est en rouge.',
    copy: 'Copier le HTML',
    copied: 'Copié.',
    copyRefused: 'Le navigateur a refusé l’accès au presse-papiers. Copiez le texte sélectionné.',
    hosting: (folder) => [
      'Le script se charge depuis ce site, qui doit autoriser les autres origines (CORS). Vous pouvez aussi copier son dossier ',
      folder,
      ' sur le vôtre.',
    ],
  },
  gameLink: {
    problems: {
      'too-long': `Ce lien est trop long. La limite est de ${number(LONGEST_GAME_LINK)} caractères.`,
      'not-a-link':
        'Ce lien ne contient aucun jeu. Demandez le lien complet, avec tout ce qui suit le #.',
      newer: 'Ce lien vient d’une version plus récente de ce site.',
      'cut-short': 'Ce lien est tronqué\u00a0: il en manque la fin. Copiez-le de nouveau.',
      damaged: 'Ce lien est endommagé\u00a0: un caractère a été modifié ou perdu.',
    },
    notLoaded: 'Le jeu ne s’est pas chargé. Vérifiez la connexion, puis rechargez la page.',
    playOurs: 'Jouer aux jeux du jour',
  },
  pastedList: {
    problem: (line, text, problem) => `${at(line, text)}. ${problem}`,
    question: (line, text) => `${at(line, text)}\u00a0: est-ce un seul mot\u00a0?`,
    join: 'Un seul mot',
    split: (count) => `${count} mots distincts`,
    skip: 'Ignorer',
    joinAll: 'Un seul mot à chaque fois',
    splitAll: 'Des mots distincts à chaque fois',
    heading: (line, text) => `${at(line, text)}\u00a0: mise de côté en tant que titre.`,
    leftOut: (line, text) => `${at(line, text)}\u00a0: ignorée.`,
    keep: 'L’ajouter à la liste',
    askAgain: 'Annuler mes réponses',
    moreProblems: (count) => `Et ${countOf(count, 'autre problème', 'autres problèmes')}.`,
    table: 'Les mots tels qu’ils ont été compris',
    number: 'N°',
    word: 'Mot',
    clue: 'Piste',
    firstRows: (shown, count) => `Voici les ${shown} premiers mots sur ${number(count)}.`,
  },
  quadEmbed: {
    ownWords: 'Mes quatre mots',
    words: 'Quatre mots de cinq lettres',
    wordCount: (count) => `Il faut quatre mots, et cette liste en compte ${count}.`,
    badWord: (text, problem) => `${quoted(text, 24)}\u00a0: ${problem}`,
    twice: 'Il figure deux fois dans la liste.',
  },
  quartilesEmbed: {
    ownBoard: 'Mes cinq mots',
    words: 'Cinq mots de 8 à 16 lettres, ou un lien obtenu avec «\u00a0Créer une grille\u00a0»',
    wordCount: (needed, count) =>
      `Il faut ${needed} mots pour une grille, et cette liste en compte ${number(count)}.`,
    noClues: 'Quartiles n’affiche pas de pistes\u00a0: celles de cette liste sont ignorées.',
    tiles: 'Tuiles',
  },
  wordleEmbed: {
    puzzles: { secret: 'Mon mot', list: 'Ma liste' },
    secret: 'Un mot de 3 à 12 lettres. Il n’apparaîtra pas dans le code source de votre page.',
    clue: 'Une piste (facultatif)',
    list: 'Vos mots, de 3 à 12 lettres chacun',
    listHelp:
      'Collez-les tels quels\u00a0: les numéros et les puces sont retirés. Pour les pistes, collez deux colonnes d’un tableur, ou mettez un deux-points après le mot.',
    listModes: { daily: 'Un mot par jour', unlimited: 'Au hasard' },
    start: 'Premier jour',
    schoolDays: 'Jours d’école uniquement',
    schoolDaysNote: 'Du lundi au vendredi. Le week-end n’interrompt aucune série.',
    otherDays: (days) => `Comme dans l’extrait que vous avez ouvert\u00a0: ${days}.`,
    ends: 'S’arrêter à la fin de la liste',
    endsNote: 'Sinon, elle recommence.',
    date: 'Date',
    today: 'Aujourd’hui',
    faults: {
      empty: 'La liste est vide.',
      'too-many': 'La liste dépasse la limite de 50\u00a0000 mots.',
      'bad-start': 'Le premier jour n’est pas une date utilisable.',
    },
    longClue: (problem) => `Sa piste est trop longue. ${problem}`,
    secondClue: (line) =>
      `Ce mot a une autre piste à la ligne ${line}. Il ne peut en avoir qu’une.`,
    endsOn: (count, date) => `${words(count)}. Le ${date} sera le dernier jour.`,
    startsOver: (count, date) => `${words(count)}. Le ${date}, la liste recommence.`,
    anyOrder: (count) => `${countOf(count, 'mot, tiré', 'mots, tirés')} au hasard.`,
    running: (word) =>
      `Le mot du jour est ${word}. Ajouter ou retirer un mot peut le changer\u00a0; les jours terminés et les séries sont conservés.`,
    todayChanges: (before, after) =>
      `Le mot du jour change\u00a0: ${before ?? 'aucun'} avant, ${after ?? 'aucun'} désormais. Ceux qui ont déjà terminé aujourd’hui gardent leur résultat.`,
    length: 'Longueur',
    anyLength: 'Libre',
    dailyLength:
      'Le mot du jour intégré a cinq lettres. Choisissez une autre longueur ou un autre mode.',
    hardMode: 'Toujours en mode difficile',
  },
};
