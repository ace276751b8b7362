import type { LanguageTag } from '../words/languages/tags.ts';
import type { CompiledGroup } from './format.ts';

/** Each translation's file, which the build has compiled. English comes with the shell. */
export const TRANSLATIONS: Record<
  Exclude<LanguageTag, 'en'>,
  () => Promise<{ default: CompiledGroup }>
> = {
  es: () => import('./es.json'),
  fr: () => import('./fr.json'),
  de: () => import('./de.json'),
  pt: () => import('./pt.json'),
  it: () => import('./it.json'),
  nl: () => import('./nl.json'),
};
