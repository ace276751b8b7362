import type { LanguageTag } from '../languages/tags.ts';
import type { FirstScreenCatalogs, LaterCatalogs } from './catalogs.ts';

type Translated = Exclude<LanguageTag, 'en'>;

export const loadFirstScreenText = async (tag: Translated): Promise<FirstScreenCatalogs> =>
  (await import(`./${tag}/first-screen.ts`)).firstScreen;

export const loadLaterText = async (tag: Translated): Promise<LaterCatalogs> =>
  (await import(`./${tag}/later.ts`)).later;
