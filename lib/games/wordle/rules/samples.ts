import { languageOf } from '../../../words/languages/index.ts';
import type { LanguageTag } from '../../../words/languages/tags.ts';

const LISTS: Record<LanguageTag, string> = {
  en: 'sun: Our own star\nplanet: It circles a star\ncomet\ngalaxy\ntelescope',
  es: 'sol: Nuestra estrella\nplaneta: Gira en torno a una estrella\ncometa\nórbita\ntelescopio',
  fr: 'soleil: Notre étoile\nplanète: Elle tourne autour d’une étoile\ncomète\nciel\ntélescope',
  de: 'Sonne: Unser Stern\nPlanet: Er umkreist einen Stern\nKomet\nAll\nTeleskop',
  pt: 'sol: A nossa estrela\nplaneta: Gira em torno de uma estrela\ncometa\nórbita\ntelescópio',
  it: 'sole: La nostra stella\npianeta: Gira intorno a una stella\ncometa\ngalassia\ntelescopio',
  nl: 'zon: Onze eigen ster\nplaneet: Draait om een ster\nkomeet\nheelal\ntelescoop',
};

const SECRETS: Record<LanguageTag, string> = {
  en: 'orbit',
  es: 'cielo',
  fr: 'astre',
  de: 'Stern',
  pt: 'astro',
  it: 'cielo',
  nl: 'hemel',
};

type Fields = Partial<Record<string, string>>;

export const sampleRowsIn = ({ language }: Fields): { word: string; clue: string }[] =>
  LISTS[languageOf(language).tag].split('\n').map((line) => {
    const [word = '', clue = ''] = line.split(': ');
    return { word, clue };
  });

/** What the embed page's field has: what was typed, or until then a sample in the words' language. */
export const secretTextIn = ({ secret, language }: Fields): string =>
  secret ?? SECRETS[languageOf(language).tag];
