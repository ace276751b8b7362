import type { ReadonlySignal, Signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { AppModel } from '../../lib/models/app.ts';
import type { Coach } from '../../lib/models/coach.ts';
import type { NewTabHost, ToolbarButton } from '../../lib/models/extension.ts';
import type { KeyLog, KeyQueue } from '../../lib/models/keys.ts';
import type { Speaker } from '../../lib/models/speaker.ts';
import type { OfflineState } from '../../lib/offline/state.ts';
import type { GameScreen, GameViews, GameWithViews } from './game-views.ts';

/** What the page around the app provides. */
export type Host = {
  surface: 'popup' | 'newtab' | 'tab' | 'widget';
  keys: KeyQueue;
  /** Where progress is kept. */
  keyLog?: KeyLog;
  copy(text: string): Promise<void>;
  loadCoach(): Promise<Coach>;
  createSpeaker(): Speaker;
  /** In the popup: opens the game in a tab, with a dialog if asked. */
  openInTab?: (dialog?: 'import' | 'settings') => void;
  /** The popup would close if the system's colour picker opened. */
  closesForPickers?: boolean;
  /** What follows # in the page's address: one of those dialogs, or a shared board's code. */
  fragment?: Signal<string>;
  /** The address that links point to, on the site or in a widget. */
  site?: string;
  /** An extension has sync and a toolbar badge. A site has neither. */
  isExtension?: boolean;
  readToolbarButton?(): Promise<ToolbarButton>;
  /** In the edition with a new tab, and outside its popup, which a permission prompt would close. */
  newTab?: NewTabHost;
  /** On the site: how much of it is saved for offline use, once that is known. */
  offline?: ReadonlySignal<OfflineState | undefined>;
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
};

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
