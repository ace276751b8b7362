import { type Squares, squaresFor } from '../../lib/guessing/squares.ts';
import type { LanguageTag } from '../../lib/words/languages/tags.ts';
import type { App } from '../app/context.ts';

/** Each language has its own daily, so its tag after a game's name tells them apart. */
export const gameNameIn = (name: string, tag: LanguageTag): string =>
  tag === 'en' ? name : `${name} ${tag.toUpperCase()}`;

/** Emoji in the colours that the player sees. */
export function squaresOnScreen({ embed, settings }: App): Squares {
  const theme = embed.theme?.value ?? settings.theme.current.value;
  const isDark =
    theme === 'system' ? matchMedia('(prefers-color-scheme: dark)').matches : theme === 'dark';
  return squaresFor(settings.palette.current.value, isDark);
}
