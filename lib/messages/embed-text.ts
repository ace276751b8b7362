import type { LanguageTag } from '../languages/tags.ts';
import type { Catalogs, EmbedCatalogs } from './catalogs.ts';
import { TRANSLATIONS } from './load.ts';

/** The text of the embed page, and of the page that plays its links. */
export async function loadEmbedText(tag: LanguageTag): Promise<Partial<Catalogs>> {
  if (tag === 'en') return {};
  const [{ embed }, later]: [{ embed: EmbedCatalogs }, Partial<Catalogs>] = await Promise.all([
    import(`./${tag}/embed.ts`),
    TRANSLATIONS[tag]().then(({ loadLater }) => loadLater()),
  ]);
  return { ...later, ...embed };
}
