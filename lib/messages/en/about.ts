import { BRAND } from '../../brand.ts';

/** The About dialog. */
export const aboutMessages = {
  catalogName: 'about' as const,
  title: `About ${BRAND.product}`,
  summary: `Free software by ${BRAND.authors}. It sends nothing anywhere, and collects nothing about you.`,
  affiliation: `${BRAND.product} is not affiliated with the New York Times or Apple.`,
  embed: 'Put a game on your own site',
  madeWith: 'Made with',
  credits: {
    // By the name of the licence's file.
    scowl: ['SCOWL', 'by Kevin Atkinson and others: the secrets, and real words'],
    'word-list': ['word-list', 'by Sindre Sorhus, from the Letterpress list: more real words'],
    'english-words': ['an-array-of-english-words', 'by Zeke Sikelianos, from the same list'],
    wordnet: ['WordNet', 'by Princeton University: definitions'],
    'spanish-words': ['RLA-ES', 'by Santiago Bosio and others: Spanish words'],
    'french-words': ['Grammalecte', 'by Olivier R. and others: French words'],
    'german-words': ['german-pos-dict', 'by LanguageTool, from Morphy: German words'],
    'portuguese-words': ['VERO', 'by Raimundo Moura and others: Portuguese words'],
    'italian-words': ['Morph-it!', 'by Marco Baroni and Eros Zanchetta: Italian words'],
    'dutch-words': ['OpenTaal', 'by the OpenTaal foundation: Dutch words'],
    wordfreq: ['wordfreq', 'by Robyn Speer: how common those words are'],
    figtree: ['Figtree', 'by Erik Kennedy: the typeface'],
    libraries: [
      'Preact, Valibot, Lucide, Comlink, jsonrepair, fflate, leven, idb, Workbox and canvas-confetti',
      'under their open-source licences',
    ],
  },
};
