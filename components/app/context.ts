import type { ReadonlySignal, Signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Day } from '../../lib/calendar/day.ts';
import type { GameDefinition } from '../../lib/games/definition.ts';
import type { Messages } from '../../lib/messages/messages.ts';
import type { AppModel } from '../../lib/models/app.ts';
import type { PlayerHistory } from '../../lib/models/history.ts';
import type { NewTabHost, Speaker, ToolbarButton } from '../../lib/models/host.ts';
import type { KeyLog, KeyQueue } from '../../lib/models/keys.ts';
import type { OfflineState } from '../../lib/offline.ts';
import type { CodeContents } from '../../lib/sharing/code.ts';
import type { Outcome, ResultFormat, SharedResult } from '../../lib/sharing/results/result.ts';
import type { LanguageTag } from '../../lib/words/languages/tags.ts';
import { SITE_ADDRESS } from './addresses.ts';
import type { CardSummary, GameData, GameScreen } from './game-views.ts';

/** What the page around the app provides. */
export type Host = {
  surface: 'popup' | 'newtab' | 'tab' | 'widget';
  keys: KeyQueue;
  /** Keeps the keys that are not played yet, in case the page closes. Missing where nothing is stored. */
  keyLog?: KeyLog;
  copy(text: string): Promise<void>;
  /** A widget has none: a worker cannot come from another origin, and even trying one breaks a strict policy. */
  startCoachWorker?(): Worker | undefined;
  createSpeaker(): Speaker;
  /** In the popup: opens the game in a tab, with a dialog if asked. */
  openInTab?: (dialog?: 'import' | 'settings' | 'friends') => void;
  /** The popup would close if the system's colour picker opened. */
  closesForPickers?: boolean;
  /** What follows # in the page's address: one of those dialogs, or a shared board's code. */
  fragment?: Signal<string>;
  /** The address that links point to, on the site or in a widget. */
  site?: string;
  /** In a widget: the text of a licence. A site's bundler leaves the files where no link reaches. */
  loadLicence?(name: string): Promise<string>;
  /** An extension has sync and a toolbar badge. A site has neither. */
  isExtension?: boolean;
  readToolbarButton?(): Promise<ToolbarButton>;
  /** In the edition with a new tab, and outside its popup, which a permission prompt would close. */
  newTab?: NewTabHost;
  /** On the site: how much of it is saved for offline use, once that is known. */
  offline?: ReadonlySignal<OfflineState | undefined>;
  /** On the site: switches to a newer version, once one has been saved. */
  update?: ReadonlySignal<(() => void) | undefined>;
  /** The browser refused storage, so the game lasts only as long as the page. */
  isStorageRefused?: boolean;
};

export type App = Omit<AppModel, 'games'> & {
  host: Host;
  games: readonly GameWithViews[];
  /** The game that is on screen, or is loading to be. */
  game: ReadonlySignal<GameWithViews | undefined>;
  /** Missing until that game's code has loaded and its records have been read. */
  screen: ReadonlySignal<GameScreen | undefined>;
  /** The name of a dialog that is to be open, or a text that was given to the app to open. */
  asked: Signal<string>;
};

/** A game's card on the new tab. */
export type GameCard = {
  /** Reads the on-demand records that the card shows. */
  prepare?(app: App): Promise<void>;
  summaryOf(app: App, history: PlayerHistory, today: Day, language: LanguageTag): CardSummary;
  /** A control on the card, beside opening it. */
  Action?: FunctionComponent<{ look: string }>;
  showDaily(app: App, today: Day, language: LanguageTag): void;
};

/** `ours` is the player's own game on the same puzzle. */
export type SideProps = { body: string; ours: string };

/** A game's part in comparing results with other people. */
export type GameSharing = {
  format: ResultFormat;
  /** How the standings are scored, in one sentence. */
  scoring(messages: Messages): string;
  /** Reads the on-demand records that `ownDays` needs. */
  prepare(app: App): Promise<void>;
  ownDays(history: PlayerHistory, language: LanguageTag, today: Day): Map<Day, Outcome>;
  /** What these results of the player's own would do to their records, if anything. */
  effectOf?(app: App, own: readonly SharedResult[]): { text: string; apply(): void } | undefined;
  /** The names of a shared game's puzzle, or nothing if it is damaged. */
  puzzlesOf(body: string): string[] | undefined;
  /** Puts that puzzle on the board, or resolves to why it cannot. */
  openPuzzle(app: App, body: string): Promise<string | undefined>;
  /** One of the games that stand side by side. */
  Side: FunctionComponent<SideProps>;
};

/** All of a game that the shell shows. Its `index.ts` in `components/games/` exports this as `views`. */
export type GameViews = {
  /** To be called once the game's records have been read. */
  openScreen(app: App): GameScreen;
  /** Fetches the words or boards that it is likely to open with. */
  prefetch?(language: LanguageTag, today: Day): Promise<unknown>;
  card?: GameCard;
  dataOf?(app: App): GameData;
  loadSharing?(): Promise<GameSharing>;
  /** Resolves to why the code cannot be opened, if it cannot. */
  openCode?(app: App, code: CodeContents): Promise<string | undefined>;
};

export type GameWithViews = GameDefinition & { loadViews(): Promise<GameViews> };

/** A game's views, once its records have been read. */
export async function loadGame(
  { loader, recordStore }: App,
  game: GameWithViews,
): Promise<GameViews> {
  const [views] = await Promise.all([loader.load(game.loadViews), recordStore.openGame(game)]);
  return views;
}

export const AppContext = createContext<App | undefined>(undefined);

export function useApp(): App {
  const app = useContext(AppContext);
  if (!app) throw new Error('No AppContext.');
  return app;
}

/** The address that shared links and results point to, or '' for none. */
export const siteOf = ({ site }: Host): string => site ?? SITE_ADDRESS;
