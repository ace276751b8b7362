import type { EntryProblem } from '../../games/quartiles/rules/creator.ts';
import { EXPERT, PERFECT } from '../../games/quartiles/rules/game.ts';
import { ENGLISH } from '../../languages/english.ts';
import type { QuartilesCatalogs } from '../catalogs.ts';
import { commaList, countOf } from './grammar.ts';
import { rankName } from './ranks.ts';
import { typedWord } from './refusals.ts';

const points = (count: number): string => countOf(count, 'point', 'points');
const words = (count: number): string => countOf(count, 'mot', 'mots');
const hints = (count: number): string => countOf(count, 'indice', 'indices');
const boards = (count: number): string => countOf(count, 'grille', 'grilles');
const hintsUsed = (count: number): string =>
  `${countOf(count, 'indice utilisé', 'indices utilisés')}.`;

function entryProblem(problem: EntryProblem): string {
  if (problem.code === 'repeated') return 'Ce mot est déjà dans la grille.';
  return problem.code === 'offensive' ? typedWord.offensive : typedWord.wordProblem(problem);
}

export const quartiles: QuartilesCatalogs = {
  quartilesBoardList: {
    title: 'Plus de grilles',
    create: 'Créer une grille',
    openLink: 'Ouvrir un lien ou un code',
    made: 'Créées et partagées',
    themes: 'Thèmes',
    removeTitle: 'Supprimer cette grille\u00a0?',
    remove: 'Supprimer',
    removeWarning: (board) => ['Votre progression dans ', board, ' disparaîtra aussi.'],
    removeNamed: (board) => `Supprimer\u00a0: ${board}`,
    unplayed: 'Nouvelle',
    someTiles: (tiles) => `${tiles.join(' · ')} …`,
  },
  quartilesCard: {
    done: rankName,
    begun: (rank) => `${rankName(rank)} pour l’instant`,
    points,
  },
  quartilesCreator: {
    title: 'Créer une grille',
    lead: 'Saisissez cinq mots de 8 à 16 lettres. Chacun sera découpé en quatre tuiles.',
    word: (number) => `Mot ${number}`,
    boardName: 'Titre',
    cut: 'Découper en tuiles',
    entryProblem,
    unusableWord: (problem) =>
      `Un des mots de cette grille est inutilisable. ${entryProblem(problem)}`,
    cuts: 'Découpes',
    cutsOf: (word) => `Découpes du mot ${word}`,
    fair: 'Une grille équilibrée.',
    unfair: 'Jouable, mais pas tout à fait équilibrée.',
    flaw(flaw) {
      switch (flaw.code) {
        case 'repeated-tile':
          return `La tuile ${ENGLISH.display(flaw.letters)} apparaît plusieurs fois.`;
        case 'extra-quartile':
          return `${ENGLISH.display(flaw.letters)} est un autre mot de quatre tuiles.`;
        case 'two-spellings':
          return `${ENGLISH.display(flaw.letters)} peut se former de deux façons.`;
        case 'offensive':
          return 'Les tuiles peuvent former un mot offensant.';
        case 'offensive-tile':
          return 'Une des tuiles se lit comme un mot offensant.';
        case 'short-of-expert':
          return `Les mots courants ne rapportent que ${points(flaw.score)}, trop peu pour le rang Expert.`;
        case 'too-few-words':
          return `Elle ne compte que ${words(flaw.count)}\u00a0; le minimum habituel est de ${flaw.limit}.`;
        case 'too-many-words':
          return `Elle compte ${words(flaw.count)}\u00a0; le maximum habituel est de ${flaw.limit}.`;
      }
    },
    unknownWords: (unknown) =>
      `Hors dictionnaire, vérifiez l’orthographe\u00a0: ${commaList(unknown)}.`,
    summary: (count, score) => `${words(count)}, score maximal de ${score}`,
    back: 'Retour',
    play: 'Jouer',
    unfairOwnBoard: '<quartiles-game>\u00a0: cette grille n’est pas tout à fait équilibrée.',
  },
  quartilesData: {
    played: 'Quartiles\u00a0: grilles jouées',
    streak: 'Quartiles du jour\u00a0: série',
    unlimitedStreak: 'Quartiles Illimité\u00a0: série',
  },
  quartilesHelp: {
    title: 'Comment jouer',
    goal: 'Assemblez une à quatre tuiles, dans l’ordre, pour former un mot. Les tuiles restent dans la grille et se réutilisent à volonté. Plus il y a de tuiles, plus le mot rapporte\u00a0:',
    quartilesHeading: 'Quartiles',
    quartiles: (bonus) =>
      `La grille est découpée dans cinq mots de quatre tuiles, ses Quartiles, qui à eux cinq utilisent chaque tuile une fois. Les trouver tous rapporte ${points(bonus)} de plus.`,
    ranksHeading: 'Rangs',
    ranks: (scores) =>
      `${commaList(scores.map((score, index) => `${rankName(index + 1)} ${score}`))}. Pour le rang Parfait, il faut tous les mots courants de la grille. Atteignez le rang Expert le jour même pour garder votre série.`,
    bonusHeading: 'Mots bonus',
    bonus:
      'Les mots moins courants rapportent leurs points habituels, mais n’entrent pas dans le décompte et ne sont jamais requis pour le rang Parfait.',
    keysHeading: 'Clavier',
    typing: 'Tapez les lettres d’un mot pour choisir ses tuiles.',
    keys: 'Entrée valide, Retour arrière retire, Échap vide et Espace mélange.',
    dragging:
      'Pour déplacer une tuile choisie, faites-la glisser, ou atteignez-la avec Tab et utilisez les flèches.',
  },
  quartilesLeave: {
    title: 'Quitter cette grille\u00a0?',
    beforeExpert:
      'Elle restera dans vos stats à son rang actuel et mettra fin à votre série en mode Illimité.',
    atExpert: (wordsLeft) =>
      `Elle restera dans vos stats au rang Expert, à ${words(wordsLeft)} du rang Parfait.`,
    noWayBack: 'Vous ne pourrez pas y revenir.',
  },
  quartilesPlay: {
    found: (word, score, feat) => `${word} +${score}${feat ? `. ${feat}` : ''}`,
    feats: {
      perfect: 'Parfait\u00a0!',
      'all-quartiles': 'Les cinq Quartiles\u00a0!',
      expert: 'Expert\u00a0!',
      quartile: 'Un Quartile\u00a0!',
      bonus: 'Un mot bonus\u00a0!',
    },
    alreadyFound: (word) => `Vous avez déjà trouvé ${word}`,
    obscure: (word) => `${word} existe, mais est trop rare pour compter`,
    british: (word) =>
      `${word} est une graphie britannique. Seules les grilles plus récentes les comptent`,
    notAWord: (word) => `${word} n’est pas dans la liste de mots`,
    partOfTile: (letters) => `${letters} n’est pas une tuile entière`,
    noSuchTile: (letters) => `Aucune tuile libre ne commence par ${letters}`,
    badPaste: 'Collez un seul mot que ces tuiles peuvent former',
    noTiles: 'Choisissez d’abord des tuiles',
    tooManyTiles: 'Un mot compte au plus quatre tuiles',
  },
  quartilesResult: {
    praise(rank, gaveUp) {
      if (rank === PERFECT) return 'Tous les mots\u00a0!';
      if (rank === EXPERT)
        return gaveUp ? 'Fini au rang Expert\u00a0!' : 'Rang Expert atteint\u00a0!';
      return rank > 3 ? `Bien joué, ${rankName(rank)}` : 'À la prochaine';
    },
    summary: (score, bonus, hintCount) =>
      [points(score), bonus > 0 && `${bonus} bonus`, hintCount > 0 && hints(hintCount)]
        .filter(Boolean)
        .join(' · '),
    perfect: 'Parfait\u00a0!',
    endedAt: (rank) => `Rang final\u00a0: ${rankName(rank)}`,
    found: (found, all, hintCount) =>
      `${words(found)} sur ${all}, ${hintCount > 0 ? hints(hintCount) : 'sans indice'}`,
    record: (count) => `${boards(count)}, par rang`,
    words: 'Mots',
    playOn: 'Viser Parfait',
    showResult: 'Résultat',
    showBoard: 'Voir la grille',
    backToBoard: 'Continuer',
    close: 'Fermer le résultat',
  },
  quartilesShare: {
    unlimited: 'Illimité',
    daily: (number) => `n°\u00a0${number}`,
    practice: (board) => `${board} (entraînement)`,
    score: (rank, score) => `${rankName(rank)}, ${points(score)}`,
    counts: (found, all, bonus, hintCount) =>
      `${found}/${all} mots${bonus > 0 ? ` +${bonus} bonus` : ''}${hintCount > 0 ? `, ${hints(hintCount)}` : ''}`,
  },
  quartilesStats: {
    modes: { daily: 'Du jour', unlimited: 'Illimité', theme: 'Thèmes' },
    expertRate: 'Taux Expert',
    rankName,
    chart: 'Grilles par rang',
    bar: (count, rank) => `${boards(count)} au rang ${rankName(rank)}`,
    legend: {
      won: 'Expert le jour même',
      late: 'Expert plus tard',
      lost: 'Abandon',
      begun: 'En cours',
    },
    day: (status, rank) =>
      rankName(rank) +
      { won: ', le jour même', late: ', plus tard', lost: ', abandon', begun: '' }[status],
  },
  quartilesStatus: {
    start: 'Formez un mot avec une à quatre tuiles.',
    practice: 'L’entraînement ne compte pas.',
    expert: 'Expert\u00a0! Visez le rang Parfait.',
    perfect: 'Parfait\u00a0! Tout autre mot est un bonus.',
    found: 'Mots trouvés',
    noneFound: 'Les mots que vous trouvez s’affichent ici.',
    bonus: 'Un mot bonus',
    replay: 'Rejouer',
    replayAsPractice: 'Rejouer pour s’entraîner',
    aims: { quartile: 'Un Quartile', shorter: 'Un mot plus court', other: 'Un autre mot' },
    replacesPractice: 'Cela remplacera votre grille d’entraînement en cours.',
    replayAnyway: 'Rejouer quand même',
    rearranged: { shuffled: 'Tuiles mélangées.', sorted: 'Tuiles triées.' },
    clue: (aim, length, start) => [
      `${aim}\u00a0: ${length} lettres`,
      ...(start ? [', commence par ', start] : []),
    ],
  },
  quartilesWordList: {
    worth: (score, note) =>
      `${note ? `${{ missed: 'manqué', bonus: 'bonus' }[note]}, ` : ''}${countOf(score, 'pt', 'pts')}`,
  },
  quartilesWord: {
    hintsTitle: 'Indices',
    hintSteps:
      'Chaque indice est une étape\u00a0: la longueur d’un mot, sa définition, puis ses tuiles, sauf la dernière.',
    hintsAreTold: (count) => `${hintsUsed(count)} Votre résultat l’indiquera.`,
    title: 'Mots',
    filter: 'Filtre',
    filterName: (filter) =>
      typeof filter === 'number'
        ? countOf(filter, 'tuile', 'tuiles')
        : { all: 'Tous', quartiles: 'Quartiles' }[filter],
    noneFound: 'Aucun pour l’instant.',
    bonusFound: (count) => `Vous avez aussi trouvé ${words(count)} bonus.`,
    pickForMeaning: 'Choisissez un mot pour voir sa définition.',
    hintsUsed,
    askToGiveUp: 'Abandonner…',
    giveUpTitle: 'Abandonner\u00a0?',
    giveUpWarning: 'Vous verrez les mots manqués, et votre score sur cette grille sera définitif.',
    giveUpEndsStreak: (streak) =>
      `Cela mettra fin à votre série de ${countOf(streak, 'victoire', 'victoires')}.`,
    giveUp: 'Abandonner',
  },
};
