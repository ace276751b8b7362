import { BRAND } from '../../lib/brand.ts';
import { LANGUAGE_TAGS, type LanguageTag } from '../../lib/words/languages/tags.ts';
import { readCatalog } from './messages.ts';

/** How the product describes itself. A store takes 132 characters for `full` and `popup`. */
export type Listing = {
  site: string;
  full: string;
  popup: string;
  paragraphs: string[];
  /** A last paragraph, for the edition that has a new tab. */
  newTab: string;
};

export function listingIn(tag: LanguageTag): Listing {
  const { site, full, popup, paragraphs, newTab } = readCatalog(tag).listing;
  const { games } = BRAND;
  return {
    site: site(games),
    full: full(games),
    popup: popup(games),
    paragraphs: [paragraphs.purpose, paragraphs.games(games), paragraphs.privacy],
    newTab,
  };
}

export const loadListings = (): [LanguageTag, Listing][] =>
  LANGUAGE_TAGS.map((tag) => [tag, listingIn(tag)]);

/** The folder in an extension's `_locales`. Browsers know Portuguese only by its regions. */
export const localeFolderOf = (tag: LanguageTag): string => (tag === 'pt' ? 'pt_BR' : tag);
