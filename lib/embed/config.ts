import type { Day } from '../calendar/day.ts';
import type { Control, EmbedMode, Options } from './options.ts';
import type { Schedule } from './schedule.ts';

/** What a site has decided for the players of its widget. Outside a widget it is empty. */
export type EmbedConfig = {
  /** The mode that the game opens in. */
  mode?: EmbedMode;
  /** The optional controls that appear. */
  controls?: readonly Control[];
  /** The site's theme, which overrules the player's. It may change during a game. */
  theme?: { readonly value: Options['theme'] };
  /** The days of the site's own dailies. */
  schedule?: Schedule;
  /** The first line of a shared result. */
  shareTitle?: string;
  /** The site has one puzzle, which Unlimited deals every time. */
  isSinglePuzzle?: boolean;
};

export const offers = ({ controls }: EmbedConfig, control: Control): boolean =>
  controls?.includes(control) ?? true;

/** Switching modes starts another game, so it is offered only where New Game is. */
export const canSwitchModes = (embed: EmbedConfig): boolean =>
  offers(embed, 'new-game') && !embed.isSinglePuzzle;

export const puzzleNumber = ({ schedule }: EmbedConfig, day: Day): number =>
  schedule?.numberOf(day) ?? day;

/** The day of the newest daily, which is today unless the site's list has a day off or has ended. */
export const latestDaily = ({ schedule }: EmbedConfig, today: Day): Day =>
  schedule?.latest(today) ?? today;
