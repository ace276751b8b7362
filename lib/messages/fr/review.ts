import type { Known } from '../../games/wordle/rules/coach/lesson.ts';
import type { WordleCatalogs } from '../catalogs.ts';
import { commaList, countOf, number } from './grammar.ts';

const PLACES = [
  'première',
  'deuxième',
  'troisième',
  'quatrième',
  'cinquième',
  'sixième',
  'septième',
  'huitième',
];

function knew(known: Known, letter: string): string {
  switch (known.kind) {
    case 'absent':
      return `le mot n’avait pas de ${letter}`;
    case 'elsewhere':
      return `le ${letter} n’était pas en ${PLACES[known.index]} position`;
    case 'moved':
      return `le ${letter} était en ${PLACES[known.index]} position`;
    case 'missing':
      return `le mot contenait ${known.count > 1 ? `${known.count} fois ` : ''}la lettre ${letter}`;
  }
}

export const wordleReview: WordleCatalogs['wordleReview'] = {
  revealed: 'Le mot a été révélé\u00a0: les notes obtenues ensuite sont donc flatteuses.',
  skill: 'Talent',
  luck: 'Chance',
  lesson(what, { before, after, played }, display) {
    const [most, words] = [number(played.largest), number(before)];
    switch (what.code) {
      case 'only-word':
        return 'C’était le seul mot restant.';
      case 'fair-chance':
        return `À la dernière ligne, votre mot avait autant de chances qu’un autre\u00a0: une sur ${words}.`;
      case 'first-try':
        return `Du premier coup\u00a0! Vous aviez une chance sur ${words}.`;
      case 'played-before':
        return 'Vous aviez déjà joué ce mot\u00a0: il ne vous a rien appris.';
      case 'well-played':
        return played.largest === 1
          ? `Bien joué\u00a0: cet essai départage les ${before === 2 ? 'deux' : words} mots.`
          : `Bien joué\u00a0: sur ${words} mots, cet essai en laisse au plus ${most}.`;
      case 'knew':
        return `Vous saviez que ${knew(what.known, display(what.known.letter))}.`;
    }
    const [better, { groups, largest }] = [display(what.better.guess), what.better];
    return {
      unlisted: `Votre mot respecte les couleurs, mais n’est pas dans la liste du coach, contrairement à ${better}.`,
      'leaves-more': `Votre mot ${after > 0 ? '' : 'a gagné, mais '}aurait pu en laisser ${most}\u00a0; ${better}, au plus ${number(largest)}.`,
      'could-not-win': `Votre mot ne pouvait pas être la réponse\u00a0; ${better}, si.`,
      'fewer-groups': `${better} vous en apprend plus\u00a0: il peut donner ${groups} combinaisons de couleurs, contre ${played.groups} pour votre mot.`,
      'harder-groups': `${better} laisse des mots plus faciles à départager.`,
    }[what.code];
  },
  figures: 'Chiffres',
  figuresAndChoices: 'Chiffres et autres choix',
  luckOf: (luck) => `Chance\u00a0: ${luck}.`,
  narrowed: (before, after) =>
    `${countOf(before, 'mot', 'mots')} avant, ${after > 0 ? `${number(after)} après` : 'et c’est gagné'}.`,
  guess: 'Essai',
  yours: (word) => [word, ' (le vôtre)'],
  mostLeft: 'Laisse au plus',
  widened:
    'La réponse n’est pas dans la liste habituelle du coach\u00a0: toute la partie est donc évaluée avec une liste plus large.',
  method:
    'Le talent vaut 99, moins un point par centième d’essai que votre choix coûte en moyenne par rapport à celui du coach. La chance indique à quelle fréquence une autre réponse possible vous aurait laissé plus de mots.',
  chart: 'Mots restants',
  you: 'Vous',
  coach: 'Coach',
  chartInWords: (yours, coachs) =>
    `Vous\u00a0: ${commaList(yours.map(String))}. Le coach\u00a0: ${commaList(coachs.map(String))}.`,
  solved: 'Trouvé',
  start: 'Début',
};
