import type { Day } from '../calendar/day.ts';
import type { Control, EmbedMode, Options } from './options.ts';

/** What a site has decided for the players of its widget. Outside a widget it is empty. */
export type EmbedConfig = {
  /** The mode that the game opens in. */
  mode?: EmbedMode;
  /** The optional controls that appear. */
  controls?: readonly Control[];
  /** The site's theme, which overrules the player's. It may change during a game. */
  theme?: { readonly value: Options['theme'] };
  /** The day of the first of the site's own dailies. */
  firstDay?: Day;
  /** The site has one puzzle, which Unlimited deals every time. */
  isSinglePuzzle?: boolean;
};

export const offers = ({ controls }: EmbedConfig, control: Control): boolean =>
  controls?.includes(control) ?? true;

/** Switching modes starts another game, so it is offered only where New Game is. */
export const canSwitchModes = (embed: EmbedConfig): boolean =>
  offers(embed, 'new-game') && !embed.isSinglePuzzle;

export const puzzleNumber = ({ firstDay = 1 }: EmbedConfig, day: Day): number => day - firstDay + 1;
