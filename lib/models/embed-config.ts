import type { ReadonlySignal } from '@preact/signals';
import type { Day } from '../calendar/day.ts';
import type { Puzzle } from '../games/quartiles/rules/puzzle.ts';
import type { Mode } from '../storage/kinds/device.ts';
import type { Theme } from '../storage/kinds/settings.ts';
import type { Control } from '../widget/options.ts';
import type { Settings } from './settings.ts';

/** What a site has decided for the players of its widget. Elsewhere, nothing is. */
export type EmbedConfig = {
  /** The mode that the game opens in. */
  mode?: Mode;
  /** The optional controls that appear. */
  controls?: readonly Control[];
  /** Settings that the player cannot change. */
  fixed?: Partial<Settings>;
  /** Comes before the player's choice, and may change during a game. */
  theme?: ReadonlySignal<Theme | undefined>;
  /** The length of the site's own words, which Daily then has too. */
  ownLength?: number;
  /** The day of the first of them. */
  firstDay?: Day;
  /** The site has one puzzle, which Unlimited deals every time. */
  isSinglePuzzle?: boolean;
  clue?: string;
  loadOwnBoard?(): Promise<Puzzle>;
};

export const offers = ({ controls }: EmbedConfig, control: Control): boolean =>
  controls?.includes(control) ?? true;

/** Another mode is another game, so the switch comes and goes with New Game. */
export const canSwitchModes = (embed: EmbedConfig): boolean =>
  offers(embed, 'new-game') && !embed.isSinglePuzzle;

export const puzzleNumber = ({ firstDay = 1 }: EmbedConfig, day: Day): number => day - firstDay + 1;
