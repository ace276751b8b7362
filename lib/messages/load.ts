import type { LanguageTag } from '../languages/tags.ts';
import type { FirstScreenCatalogs, LaterCatalogs } from './catalogs.ts';

type FirstScreenText = { firstScreen: FirstScreenCatalogs; loadLater(): Promise<LaterCatalogs> };

/** Loads a translation's first part, which leads to the rest. */
export const TRANSLATIONS: Record<Exclude<LanguageTag, 'en'>, () => Promise<FirstScreenText>> = {
  es: () => import('./es/first-screen.ts'),
  fr: () => import('./fr/first-screen.ts'),
  de: () => import('./de/first-screen.ts'),
  pt: () => import('./pt/first-screen.ts'),
  it: () => import('./it/first-screen.ts'),
  nl: () => import('./nl/first-screen.ts'),
};
