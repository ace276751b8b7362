import type { ShareStyle } from '../../lib/guessing/squares.ts';
import { squaresFor } from '../../lib/guessing/squares.ts';
import { sharesInWords } from '../../lib/models/flags.ts';
import type { LanguageTag } from '../../lib/words/languages/tags.ts';
import type { App } from '../app/context.ts';

/** Each language has its own daily, so its tag after a game's name tells them apart. */
export const gameNameIn = (name: string, tag: LanguageTag): string =>
  tag === 'en' ? name : `${name} ${tag.toUpperCase()}`;

/** Words if the player has asked for those, or else emoji in the colours that they see. */
export function shareStyleOf(app: App): ShareStyle {
  if (sharesInWords(app)) return 'words';
  const { embed, settings } = app;
  const theme = embed.theme?.value ?? settings.theme.current.value;
  const isDark =
    theme === 'system' ? matchMedia('(prefers-color-scheme: dark)').matches : theme === 'dark';
  return squaresFor(settings.palette.current.value, isDark);
}
