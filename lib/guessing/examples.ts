import type { LanguageTag } from '../words/languages/tags.ts';

/**
 * The words of the help's examples. `mixed` gets all three colours. `doubled` has one letter in its
 * place, and twice a letter that the secret has once, elsewhere.
 */
export const EXAMPLES: Record<LanguageTag, Record<'secret' | 'mixed' | 'doubled', string>> = {
  en: { secret: 'dolly', mixed: 'holds', doubled: 'buddy' },
  es: { secret: 'playa', mixed: 'perla', doubled: 'silla' },
  fr: { secret: 'table', mixed: 'aigle', doubled: 'bombe' },
  de: { secret: 'traum', mixed: 'kraft', doubled: 'blatt' },
  pt: { secret: 'praia', mixed: 'brisa', doubled: 'terra' },
  it: { secret: 'tempo', mixed: 'cento', doubled: 'gatto' },
  nl: { secret: 'water', mixed: 'anker', doubled: 'klaar' },
};
