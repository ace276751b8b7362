import type { App } from '../../components/app/context.ts';
import type { GameScreen } from '../../components/app/game-views.ts';
import type { EmbedConfig } from '../../lib/embed/config.ts';
import type { EmbedMode, Options, RawAttributes } from '../../lib/embed/options.ts';
import type { GameDefinition } from '../../lib/games/definition.ts';

/** A game that is running in an element. */
export type RunningGame = {
  screen: GameScreen;
  newGame(): void;
  dispose(): void;
};

/** How one game is run for what a site has set. */
export type ResolvedOptions = {
  embed: Pick<EmbedConfig, 'mode' | 'schedule' | 'isSinglePuzzle'>;
  /** The mode for a player who is given no way to switch. */
  usualMode: EmbedMode;
  /** Daily walks through the site's own list. */
  isDailyList?: boolean;
  /** Tells the progress on this puzzle from that on others. Empty for the usual game. */
  puzzle: string;
  /** In place of the game's usual records. */
  loadRecords?: GameDefinition['loadRecords'];
  /** Fetches the words that it is likely to open with. */
  prefetch?(): Promise<unknown>;
  open(app: App, emit: (type: string, detail: object) => void): RunningGame;
};

/** @throws OptionError */
export type ResolveOptions = (attributes: RawAttributes, options: Options) => ResolvedOptions;
