import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { type LanguageTag, tagOf } from '../languages/tags.ts';
import type { Catalogs } from '../messages/catalogs.ts';
import { TRANSLATIONS } from '../messages/load.ts';
import { type Messages, messagesFrom } from '../messages/messages.ts';
import type { Loader } from './loader.ts';

/** The interface's text, in one language at a time. */
export type Translation = {
  messages: Messages;
  /** The language on screen. It is missing until the first screen's text has loaded. */
  tag: ReadonlySignal<LanguageTag | undefined>;
  /** The first of the browser's languages that there is a translation for. */
  browserTag: LanguageTag;
  show(tag: LanguageTag): void;
  /** Resolves once the text beyond the first screen is here too. */
  loadRest(): Promise<void>;
};

export const browserTagIn = (locales: readonly string[]): LanguageTag =>
  locales.map(tagOf).find(Boolean) ?? 'en';

/**
 * The browser's own form of a language, such as `de-CH`. Where English stands in for a language with
 * no translation, there is none, so that the clock and the dates stay the player's own.
 */
export const localeFor = (
  tag: LanguageTag | undefined,
  locales: readonly string[],
): string | undefined =>
  tag === 'en' && !tagOf(locales[0])
    ? undefined
    : (locales.find((locale) => tagOf(locale) === tag) ?? tag);

/** @param locales The browser's languages, the most wanted first. */
export function createTranslation(loader: Loader, locales: readonly string[]): Translation {
  const shown = signal<{ tag?: LanguageTag; catalogs: Partial<Catalogs> }>({ catalogs: {} });
  let wanted: LanguageTag | undefined;
  let needsRest = false;
  let loading = Promise.resolve();
  let requests = 0;

  function load(tag: LanguageTag): Promise<void> {
    const request = ++requests;
    return new Promise((done) => {
      function arrive(next: typeof shown.value): void {
        if (request === requests) shown.value = next;
        done();
      }
      if (tag === 'en') return arrive({ tag, catalogs: {} });
      const fetch = (): Promise<Partial<Catalogs>> =>
        TRANSLATIONS[tag]()
          .then(async ({ firstScreen, loadLater }) => ({
            ...firstScreen,
            ...(needsRest && (await loadLater())),
          }))
          .catch((error) => {
            // The game goes on in what it has, and the loader offers another try.
            arrive({ tag: 'en', ...shown.peek() });
            throw error;
          });
      loader.load(fetch).then((catalogs) => arrive({ tag, catalogs }));
    });
  }

  return {
    messages: messagesFrom(
      () => shown.value.catalogs,
      () => localeFor(shown.value.tag, locales),
    ),
    tag: computed(() => shown.value.tag),
    browserTag: browserTagIn(locales),
    show(tag) {
      if (tag !== wanted) loading = load(tag);
      wanted = tag;
    },
    loadRest() {
      const isFirstCall = !needsRest;
      needsRest = true;
      if (isFirstCall && wanted && wanted !== 'en') loading = load(wanted);
      return loading;
    },
  };
}
