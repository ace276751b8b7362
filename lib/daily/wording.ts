import type { Catalog } from '../messages/catalog.ts';
import type { Messages } from '../messages/messages.ts';
import type { LanguageTag } from '../words/languages/tags.ts';
import { languageNameIn } from '../words/languages/wording.ts';

/** A game and a language together. Every screen names a game in a language this way. */
export const gameInLanguage = (messages: Messages, game: string, tag: LanguageTag): string =>
  messages('language').gameIn({ game, language: languageNameIn(messages, tag) });

/** The rows of an import's preview for one mode of a game. `names` are the game’s and the mode’s. */
export function previewFigures(
  messages: Messages,
  names: readonly string[],
  figures: Partial<Record<keyof Catalog['importFigures'], number>>,
): [string, number][] {
  const t = messages('importFigures');
  return (['played', 'won', 'streak', 'bestStreak'] as const).flatMap((name) => {
    const figure = figures[name];
    return figure === undefined ? [] : [[t[name]({ mode: names.join(', ') }), figure]];
  });
}
