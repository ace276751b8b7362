import type { QuadCatalogs } from '../catalogs.ts';

export const quad: QuadCatalogs = {
  quadPlay: {
    begins: 'Trouvez quatre mots en neuf essais. Chaque essai compte sur les quatre grilles.',
    wordsAre: (words) => ['Les mots sont ', words],
    revealTitle: 'Révéler les mots\u00a0?',
  },
  quadHelp: {
    title: 'Comment jouer',
    goal: 'Trouvez quatre mots secrets en neuf essais. Chaque essai est joué sur toutes les grilles non résolues, et chaque case vous renseigne sur sa lettre dans cette grille\u00a0:',
    keys: 'Les quatre marques d’une touche sont sa lettre sur les quatre grilles, de gauche à droite. Une grille résolue n’a pas de marque.',
    modes:
      'Le jeu du jour a quatre mots par jour, les mêmes pour tout le monde ici. Illimité ne s’épuise jamais.',
    review:
      'Après une partie, l’analyse montre les mots laissés par chaque essai et ce que le coach aurait joué.',
  },
  quadResult: {
    praise: 'Les quatre\u00a0!',
    missed: (words) => ['Il manquait ', words],
    wordsWere: (words) => ['Les mots étaient ', words],
    coachTook: 'Coach',
    coachChoice: (word) => ['Choix du coach\u00a0: ', word],
    coachAgrees: 'C’est aussi le choix du coach',
    solved: 'Trouvé',
    wordsLeft: 'Les mots restants',
    method:
      'Le coach joue un mot dès qu’il est certain. Sinon, il choisit l’essai qui laisse le moins à faire sur l’ensemble des grilles ouvertes.',
  },
};
