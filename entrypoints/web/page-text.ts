import { browserLocales } from '../../components/ui/locales.ts';
import { inEnglish, loadText, type Messages, messagesFrom } from '../../lib/messages/messages.ts';
import { browserTagIn, localeFor } from '../../lib/models/translation.ts';
import { readStartHint } from '../../lib/platform/start-hints.ts';
import { type LanguageTag, tagOf } from '../../lib/words/languages/tags.ts';

/** The language that the visitor has chosen on the site, or else their browser's. */
export const visitorsTag = (): LanguageTag =>
  tagOf(readStartHint('language')) ?? browserTagIn(browserLocales());

/** The text of a page that is not the app, which stays English if that does not load. */
export async function loadPageText(tag: LanguageTag): Promise<Messages> {
  try {
    const text = await loadText(tag);
    document.documentElement.lang = tag;
    return messagesFrom(
      () => text,
      () => localeFor(tag, browserLocales()),
    );
  } catch {
    return inEnglish;
  }
}
