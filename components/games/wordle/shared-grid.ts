import { BRAND } from '../../../lib/brand.ts';
import { shareText } from '../../../lib/games/wordle/model/share.ts';
import type { Game } from '../../../lib/games/wordle/rules/game.ts';
import type { LanguageTag } from '../../../lib/languages/tags.ts';
import type { App } from '../../shared/context.ts';

/** Each language has its own daily, so its name tells them apart: Wordle ES. */
export const gameNameIn = (tag: LanguageTag): string =>
  tag === 'en' ? BRAND.games.wordle : `${BRAND.games.wordle} ${tag.toUpperCase()}`;

/** A game as text to share, in the colours that the player sees. */
export function sharedGrid({ embed, settings, messages }: App, title: string, game: Game): string {
  const theme = embed.theme?.value ?? settings.theme.current.value;
  const isDark =
    theme === 'system' ? matchMedia('(prefers-color-scheme: dark)').matches : theme === 'dark';
  return shareText(messages, title, game, settings.palette.current.value, isDark);
}
