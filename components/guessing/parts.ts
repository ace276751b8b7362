import type { FunctionComponent } from 'preact';
import type { Game } from '../../lib/guessing/game.ts';
import type { Play } from '../../lib/guessing/model/play.ts';
import type { GameHistory } from '../../lib/guessing/records/languages.ts';
import type { GameDialogName } from '../app/game-views.ts';
import type { DialogProps } from '../ui/Dialog.tsx';

export type Playing<P extends Play = Play> = { play: P };

export type GuessingDialogName = GameDialogName | 'language' | 'reveal' | 'review' | 'coach';

export type ResultProps<P extends Play = Play> = Playing<P> & {
  game: Game;
  onReview: (() => void) | undefined;
};

export type StatusProps<P extends Play = Play> = Playing<P> & {
  isCovered: boolean;
  isResultShown: boolean;
};

export type GuessingDialogProps<P extends Play> = Playing<P> &
  DialogProps & { name: GuessingDialogName };

/** What a guessing game puts into the shared screen. */
export type GuessingParts<P extends Play> = {
  history: GameHistory;
  StatusMessage: FunctionComponent<StatusProps<P>>;
  GameDialog: FunctionComponent<GuessingDialogProps<P>>;
  /** The letter strip, with what the first `flipped` guesses have shown. */
  Keys: FunctionComponent<Playing<P> & { flipped: number }>;
  Result: FunctionComponent<ResultProps<P>>;
  /** The names of the rules in force, for the bar above the board. */
  Rules?: FunctionComponent<Playing<P>>;
  Welcome?: FunctionComponent<Playing<P>>;
  hasCoach?: boolean;
  wasStrict?(play: P): boolean;
};

export type PartsProps<P extends Play> = Playing<P> & { parts: GuessingParts<P> };
