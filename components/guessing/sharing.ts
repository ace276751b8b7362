import { bodyOf, puzzleOfDay, puzzleOfSecret } from '../../lib/guessing/carried-game.ts';
import type { Play } from '../../lib/guessing/model/play.ts';
import type { ShareStyle } from '../../lib/guessing/squares.ts';
import { squaresFor } from '../../lib/guessing/squares.ts';
import { sharesInWords } from '../../lib/models/flags.ts';
import type { LanguageTag } from '../../lib/words/languages/tags.ts';
import type { App } from '../app/context.ts';
import type { Shareable } from '../app/game-views.ts';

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

/** Nothing for an evasive game, which has no one puzzle. */
export function shareableOf(
  play: Play,
  haveTilesTurned: boolean,
  strict = false,
): Shareable | undefined {
  if (play.variant.value) return;
  const [game, challenge, language] = [play.game.value, play.challenge.value, play.language.tag];
  const secret = (game ?? challenge)?.secret;
  const day = play.mode.value === 'daily' && !challenge ? play.day.value : undefined;
  return {
    puzzle: secret ? puzzleOfSecret(language, secret) : puzzleOfDay(language, day ?? 0),
    isDealt: play.slot.value === 'unlimited',
    body:
      game && play.isOver.value && haveTilesTurned
        ? bodyOf({ language, day, clue: challenge?.clue ?? '', game: { ...game, strict } })
        : undefined,
  };
}
