import type { FunctionComponent } from 'preact';
import type { Game } from '../../../lib/guessing/game.ts';
import type { Play } from '../../../lib/guessing/model/play.ts';
import type { DialogProps } from '../Dialog.tsx';
import type { GameDialogName } from '../game-views.ts';
import { lazy } from '../lazy.tsx';

export type Playing<P extends Play = Play> = { play: P };

export type GuessingDialogName = GameDialogName | 'language' | 'reveal' | 'review' | 'coach';

export type StatusProps<P extends Play = Play> = Playing<P> & {
  isCovered: boolean;
  isResultShown: boolean;
};

export type GuessingDialogProps<P extends Play> = Playing<P> &
  DialogProps & { name: GuessingDialogName };

/** The views that the first paint can do without. A game's `after-paint.ts` exports them. */
export type LaterViews<P extends Play> = {
  StatusMessage: FunctionComponent<StatusProps<P>>;
  Announcer: FunctionComponent<Playing<P>>;
  CoveredGrid: FunctionComponent<Playing<P> & { onUncover(): void }>;
  GameDialog: FunctionComponent<GuessingDialogProps<P>>;
};

/** What a guessing game puts into the shared screen. */
export type GuessingParts<P extends Play> = LaterViews<P> & {
  /** The letter strip, with what the first `flipped` guesses have shown. */
  Keys: FunctionComponent<Playing<P> & { flipped: number }>;
  Result: FunctionComponent<Playing<P> & { game: Game }>;
  /** The names of the rules in force, for the bar above the board. */
  Rules?: FunctionComponent<Playing<P>>;
  Welcome?: FunctionComponent<Playing<P>>;
  hasCoach?: boolean;
};

export type PartsProps<P extends Play> = Playing<P> & { parts: GuessingParts<P> };

/** Views that fetch the real ones when they are first needed. */
export const laterViews = <P extends Play>(load: () => Promise<LaterViews<P>>): LaterViews<P> => ({
  StatusMessage: lazy(async () => (await load()).StatusMessage, 'after-paint'),
  Announcer: lazy(async () => (await load()).Announcer, 'after-paint'),
  CoveredGrid: lazy(async () => (await load()).CoveredGrid),
  GameDialog: lazy(async () => (await load()).GameDialog),
});
