import { computed, type ReadonlySignal, signal } from '@preact/signals';
import {
  ENGLISH_TEXT,
  type LoadedText,
  loadText,
  type Messages,
  messagesFrom,
} from '../messages/messages.ts';
import { type LanguageTag, tagOf } from '../words/languages/tags.ts';
import type { Loader } from './loader.ts';

/** The interface's text, in one language at a time. */
export type Translation = {
  messages: Messages;
  /** The language on screen. It is missing until its text has loaded. */
  tag: ReadonlySignal<LanguageTag | undefined>;
  /** The first of the browser's languages that there is a translation for. */
  browserTag: LanguageTag;
  show(tag: LanguageTag): void;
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
  const shown = signal<LoadedText>();
  let wanted: LanguageTag | undefined;

  async function load(tag: LanguageTag): Promise<void> {
    const text = await loader.load(() =>
      loadText(tag).catch((error) => {
        // The game goes on in the language that it already shows, and the loader offers another try.
        if (tag === wanted) shown.value = shown.peek() ?? ENGLISH_TEXT;
        throw error;
      }),
    );
    if (tag === wanted) shown.value = text;
  }

  return {
    messages: messagesFrom(
      () => shown.value ?? ENGLISH_TEXT,
      () => localeFor(shown.value?.tag, locales),
    ),
    tag: computed(() => shown.value?.tag),
    browserTag: browserTagIn(locales),
    show(tag) {
      if (tag === wanted) return;
      wanted = tag;
      if (tag === 'en') shown.value = ENGLISH_TEXT;
      else load(tag);
    },
  };
}
