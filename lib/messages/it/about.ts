// How the product presents itself.
import { BRAND } from '../../brand.ts';
import type { AppCatalogs } from '../catalogs.ts';

const { wordle, quartiles, quad } = BRAND.games;
const games = `${wordle}, ${quartiles} e ${quad}`;

export const about: AppCatalogs['about'] = {
  title: `Informazioni su ${BRAND.product}`,
  summary: `Software libero firmato ${BRAND.authors}. Non invia nulla a nessuno e non raccoglie nulla su di te.`,
  affiliation: `${BRAND.product} non è affiliato né al New York Times né ad Apple.`,
  embed: 'Metti un gioco sul tuo sito',
  madeWith: 'Realizzato con',
  credits: {
    scowl: ['SCOWL', 'di Kevin Atkinson e altri: le parole segrete e le parole vere'],
    'word-list': ['word-list', 'di Sindre Sorhus, dalla lista di Letterpress: altre parole vere'],
    'english-words': ['an-array-of-english-words', 'di Zeke Sikelianos, dalla stessa lista'],
    wordnet: ['WordNet', 'dell’Università di Princeton: le definizioni'],
    'spanish-words': ['RLA-ES', 'di Santiago Bosio e altri: le parole spagnole'],
    'french-words': ['Grammalecte', 'di Olivier R. e altri: le parole francesi'],
    'german-words': ['german-pos-dict', 'di LanguageTool, da Morphy: le parole tedesche'],
    'portuguese-words': ['VERO', 'di Raimundo Moura e altri: le parole portoghesi'],
    'italian-words': ['Morph-it!', 'di Marco Baroni ed Eros Zanchetta: le parole italiane'],
    'dutch-words': ['OpenTaal', 'della fondazione OpenTaal: le parole olandesi'],
    wordfreq: ['wordfreq', 'di Robyn Speer: la frequenza di queste parole'],
    figtree: ['Figtree', 'di Erik Kennedy: il carattere tipografico'],
    libraries: [
      'Preact, Valibot, Lucide, Comlink, jsonrepair, fflate, leven, idb, Workbox e canvas-confetti',
      'con le rispettive licenze open source',
    ],
  },
};

export const listing: AppCatalogs['listing'] = {
  paragraphs: [
    `Un gioco di parole a portata di clic. ${wordle} offre una parola del giorno in inglese, spagnolo, francese, tedesco, portoghese, italiano e olandese, un archivio, partite infinite e un coach che analizza ogni tentativo. In ${quad}, nelle stesse lingue, cerchi quattro parole alla volta. In ${quartiles}, in inglese, unisci le tessere per formare parole.`,
    'Si apre all’istante e funziona offline. Partite e serie ti seguono grazie alla sincronizzazione del tuo browser. Niente account, niente pubblicità, niente tracciamento.',
  ],
  site: `${games}. Offline e senza tracciamento.`,
  full: `${games} nella barra degli strumenti e in ogni nuova scheda. Offline e senza tracciamento.`,
  popup: `${games} nella barra degli strumenti. Offline e senza tracciamento.`,
};
