import type { ReadonlySignal } from '@preact/signals';
import type { FunctionComponent, RefObject } from 'preact';
import type { GameImports, Import } from '../../lib/backup/import.ts';
import type { Day } from '../../lib/calendar/day.ts';
import type { DayStatus } from '../../lib/daily/status.ts';
import type { GameDefinition } from '../../lib/games/definition.ts';
import type { PlayerHistory } from '../../lib/models/history.ts';
import type { CodeContents } from '../../lib/sharing/code.ts';
import type { App } from './context.ts';
import type { DialogProps } from './Dialog.tsx';

/** The dialogs that the shell's header and footer open, and that each game supplies. */
export type GameDialogName = 'stats' | 'archive' | 'help';

export type BoardProps = { focus: RefObject<HTMLElement | null> };

/** A game's parts of Settings: before the Display group, inside it, and after it. */
export type GameSettings = Partial<Record<'Rules' | 'Display' | 'Colours', FunctionComponent>>;

/** A game on a page: its views, bound to its model. It is made once, and lasts as the page does. */
export type GameScreen = {
  /** All that lies between the header and the footer. */
  Board: FunctionComponent<BoardProps>;
  Dialog: FunctionComponent<DialogProps & { name: GameDialogName }>;
  /** The footer's link to the help, where it is not the usual one. */
  helpLabel?: string;
  /** The help as a section under the game, for pages that have room for one. */
  HelpSection?: FunctionComponent;
  loadSettings?(): Promise<GameSettings>;
  /** A result is still being shown tile by tile, so the rest of the page must not give it away. */
  isRevealing?: ReadonlySignal<boolean>;
  dispose(): void;
};

export type CardSummary = {
  status: DayStatus;
  /** How far the player is, in words, once they have begun. */
  progress: string | undefined;
  streak: number;
  unlimitedStreak: number;
};

/** A game's card on the new tab. It needs the game's records, and not its model. */
export type GameCard = {
  summaryOf(app: App, history: PlayerHistory, today: Day): CardSummary;
  showDaily(app: App, today: Day): void;
};

/** Hands over a way to read what is to be imported. Reading throws if the input is bad. */
export type OfferImport = (read: () => Import | Promise<Import>) => void;

/** Something that the player confirms before it is taken out of their stats. */
export type Removal = {
  title: string;
  action: string;
  warning: string;
  /** Resolves to what to tell the player. */
  run(): Promise<string>;
};

/** A game's part of “Your data” and of the import dialog. */
export type GameData = GameImports & {
  ImportedStats?: FunctionComponent<{ onRemove(removal: Removal): void }>;
  TypedInput?: FunctionComponent<{ offer: OfferImport }>;
};

/** Loaders of a game's views, which its `index.ts` in `components/games/` exports as `views`. */
export type GameViews = {
  loadScreen(): Promise<(app: App) => GameScreen>;
  loadCard?(): Promise<GameCard>;
  loadData?(): Promise<(app: App) => GameData>;
  /** The opener resolves to why the code cannot be opened, if it cannot. */
  loadLinkOpener?(): Promise<(app: App, code: CodeContents) => Promise<string | undefined>>;
};

export type GameWithViews = GameDefinition & GameViews;
