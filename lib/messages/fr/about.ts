// How the product presents itself.
import { BRAND } from '../../brand.ts';
import type { AppCatalogs } from '../catalogs.ts';

const { wordle, quartiles, quad } = BRAND.games;
const games = `${wordle}, ${quartiles} et ${quad}`;

export const about: AppCatalogs['about'] = {
  title: `À propos de ${BRAND.product}`,
  summary: `Un logiciel libre signé ${BRAND.authors}. Il n’envoie rien nulle part et ne collecte rien sur vous.`,
  affiliation: `${BRAND.product} n’est affilié ni au New York Times ni à Apple.`,
  embed: 'Ajouter un jeu à votre site',
  madeWith: 'Réalisé avec',
  credits: {
    scowl: ['SCOWL', 'de Kevin Atkinson et d’autres\u00a0: les mots secrets et les vrais mots'],
    'word-list': [
      'word-list',
      'de Sindre Sorhus, d’après la liste de Letterpress\u00a0: d’autres vrais mots',
    ],
    'english-words': ['an-array-of-english-words', 'de Zeke Sikelianos, d’après la même liste'],
    wordnet: ['WordNet', 'de l’université de Princeton\u00a0: les définitions'],
    'spanish-words': ['RLA-ES', 'de Santiago Bosio et d’autres\u00a0: les mots espagnols'],
    'french-words': ['Grammalecte', 'd’Olivier R. et d’autres\u00a0: les mots français'],
    'german-words': [
      'german-pos-dict',
      'de LanguageTool, d’après Morphy\u00a0: les mots allemands',
    ],
    'portuguese-words': ['VERO', 'de Raimundo Moura et d’autres\u00a0: les mots portugais'],
    'italian-words': ['Morph-it!', 'de Marco Baroni et Eros Zanchetta\u00a0: les mots italiens'],
    'dutch-words': ['OpenTaal', 'de la fondation OpenTaal\u00a0: les mots néerlandais'],
    wordfreq: ['wordfreq', 'de Robyn Speer\u00a0: la fréquence de ces mots'],
    figtree: ['Figtree', 'd’Erik Kennedy\u00a0: la police de caractères'],
    libraries: [
      'Preact, Valibot, Lucide, Comlink, jsonrepair, fflate, leven, idb, Workbox et canvas-confetti',
      'sous leurs licences open source',
    ],
  },
};

export const listing: AppCatalogs['listing'] = {
  paragraphs: [
    `Un jeu de lettres à portée de clic. ${wordle} propose un mot du jour en anglais, espagnol, français, allemand, portugais, italien et néerlandais, des archives, des parties illimitées et un coach qui analyse chaque essai. Dans ${quad}, dans les mêmes langues, vous cherchez quatre mots à la fois. Dans ${quartiles}, en anglais, vous assemblez des tuiles pour former des mots.`,
    'Il s’ouvre en un instant et fonctionne hors ligne. Vos parties et vos séries vous suivent grâce à la synchronisation de votre navigateur. Sans compte, sans publicité, sans pistage.',
  ],
  site: `${games}. Hors ligne, sans pistage.`,
  full: `${games} dans votre barre d’outils et votre nouvel onglet. Hors ligne, sans pistage.`,
  popup: `${games} dans votre barre d’outils. Hors ligne, sans pistage.`,
};
