import type { ReadonlySignal } from '@preact/signals';
import type { FunctionComponent, RefObject } from 'preact';
import type { Day } from '../../lib/calendar/day.ts';
import type { GameImports, Import } from '../../lib/storage/backup/import.ts';
import type { LanguageTag } from '../../lib/words/languages/tags.ts';
import type { DialogProps } from '../ui/Dialog.tsx';

/** The dialogs that the shell's header and footer open, and that each game supplies. */
export type GameDialogName = 'stats' | 'archive' | 'help';

export type BoardProps = { focus: RefObject<HTMLElement | null> };

/** A game's parts of Settings: before the Display group, inside it, and after it. */
export type GameSettings = Partial<Record<'Rules' | 'Display' | 'Colours', FunctionComponent>>;

/** The game on the board, as it is compared with other people's. */
export type Shareable = {
  /** Tells its puzzle from the game's others. */
  puzzle: string;
  /** It was dealt by chance, so saying that a friend had it too could give it away. */
  isDealt: boolean;
  /** The game as text, once it is decided. */
  body: string | undefined;
};

/** A game on a page: its views, bound to its model. It is made once, and lasts as the page does. */
export type GameScreen = {
  /** All that lies between the header and the footer. */
  Board: FunctionComponent<BoardProps>;
  Dialog: FunctionComponent<DialogProps & { name: GameDialogName }>;
  /** The language of its words, if it has several. */
  wordLanguage?: ReadonlySignal<LanguageTag>;
  /** The footer's link to the help, where it is not the usual one. */
  helpLabel?(): string;
  /** The help as a section under the game, for pages that have room for one. */
  HelpSection?: FunctionComponent;
  settings?: GameSettings;
  /** The player is in the middle of the game on the board. */
  isUnderway?: ReadonlySignal<boolean>;
  /** It can use a wider panel. */
  isWide?: boolean;
  /** One more button for the header. */
  HeaderButton?: FunctionComponent;
  shareable?: ReadonlySignal<Shareable | undefined>;
  /** A result is still being shown tile by tile, so the rest of the page must not give it away. */
  isRevealing?: ReadonlySignal<boolean>;
  /** Deals an Unlimited game, unless the board has a game that the player is still at. */
  playAnother(): void;
  dispose(): void;
};

export type CardSummary = {
  /** CSS colours of a day that was won, and of the text on it. */
  colours: { won: string; text: string };
  /** The board without its letters: a CSS colour for each cell that has one. */
  board: { columns: number; cells: (string | undefined)[] };
  /** How far the player is, in words, once they have begun. */
  progress: string | undefined;
  streak: number;
  isBridged?(day: Day): boolean;
  /** What is to be said of these days beyond how many were won. */
  remarkOn?(days: readonly Day[]): string | undefined;
  /** A second line. It is read at each render, so it may come from outside the history. */
  detail?(): string | undefined;
  /** The result as text to share, with no letter of it. */
  shared(): string;
};

/** Hands over a way to read what is to be imported. Reading throws if the input is bad. */
export type OfferImport = (read: () => Import | Promise<Import>) => void;

export type ImportInputProps = { offer: OfferImport; parse(text: string): Promise<Import> };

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
  TypedInput?: FunctionComponent<ImportInputProps>;
  /** Takes the dialog's place once a record from another site is in. */
  AfterForeign?: FunctionComponent<{ language: LanguageTag }>;
};
