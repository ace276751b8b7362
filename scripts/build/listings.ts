import { BRAND } from '../../lib/brand.ts';
import { LANGUAGE_TAGS, type LanguageTag } from '../../lib/words/languages/tags.ts';
import { readCatalog } from './messages.ts';

/** How the product describes itself. A store takes 132 characters for `full` and `popup`. */
export type Listing = { site: string; full: string; popup: string; paragraphs: string[] };

export function listingIn(tag: LanguageTag): Listing {
  const { site, full, popup, paragraphs } = readCatalog(tag).listing;
  const { games } = BRAND;
  return {
    site: site(games),
    full: full(games),
    popup: popup(games),
    paragraphs: [paragraphs.games(games), paragraphs.privacy],
  };
}

export const loadListings = (): [LanguageTag, Listing][] =>
  LANGUAGE_TAGS.map((tag) => [tag, listingIn(tag)]);

/** The folders of an extension's `_locales`. Browsers know Portuguese only by its regions. */
export const localeFoldersOf = (tag: LanguageTag): string[] =>
  tag === 'pt' ? ['pt_BR', 'pt_PT'] : [tag];
