import { LANGUAGE_TAGS, type LanguageTag } from '../../lib/languages/tags.ts';
import type { Catalogs } from '../../lib/messages/catalogs.ts';
import { listingMessages } from '../../lib/messages/en/listing.ts';
import { TRANSLATIONS } from '../../lib/messages/load.ts';

export type Listing = Catalogs['listing'];

async function listingIn(tag: LanguageTag): Promise<Listing> {
  if (tag === 'en') return listingMessages;
  const { loadLater } = await TRANSLATIONS[tag]();
  return (await loadLater()).listing;
}

/** How the product describes itself in each language. */
export const loadListings = (): Promise<[LanguageTag, Listing][]> =>
  Promise.all(
    LANGUAGE_TAGS.map(async (tag): Promise<[LanguageTag, Listing]> => [tag, await listingIn(tag)]),
  );

/** The folders of an extension's `_locales`. Browsers know Portuguese only by its regions. */
export const localeFoldersOf = (tag: LanguageTag): string[] =>
  tag === 'pt' ? ['pt_BR', 'pt_PT'] : [tag];
