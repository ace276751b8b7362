import { batch } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import type { Day } from '../../lib/calendar/day.ts';
import type { Carried } from '../../lib/guessing/carried-game.ts';
import { carriedIn, puzzleOfDay, puzzleOfSecret } from '../../lib/guessing/carried-game.ts';
import { type Game, guessesFor, outcomeOf } from '../../lib/guessing/game.ts';
import { showDailyIn, wordLanguageOf } from '../../lib/guessing/model/word-language.ts';
import type { GameHistory } from '../../lib/guessing/records/languages.ts';
import type { DailyResult } from '../../lib/guessing/records/results.ts';
import { scoreOf } from '../../lib/guessing/squares.ts';
import { helpTakenText } from '../../lib/guessing/wording.ts';
import { includeMonthOf } from '../../lib/models/history.ts';
import { GRID_DAYS } from '../../lib/sharing/friends/group.ts';
import type { Outcome, ResultFormat } from '../../lib/sharing/results/result.ts';
import type { App, GameSharing } from '../app/context.ts';
import { useAllMessages } from '../ui/use-messages.ts';

/** What a guessing game decides about comparing its results. */
type SharingParts = {
  format: ResultFormat;
  history: GameHistory;
  boards: number;
  gridOf(game: Game): string[];
  /** Puts a puzzle on the board as a challenge, or resolves to why it cannot. */
  openChallenge(app: App, carried: Carried): Promise<string | undefined>;
  /** The guesses, and what the coach makes of them. */
  Guesses: FunctionComponent<{ carried: Carried }>;
};

function outcomeOfResult(result: DailyResult, grid: string[]): Outcome {
  const { guesses = null, hard = false, hinted = false } = result === 'lost' ? {} : result;
  return { won: result !== 'lost', guesses, points: null, hard, hinted, grid };
}

async function openPuzzle(
  app: App,
  parts: SharingParts,
  carried: Carried,
): Promise<string | undefined> {
  const { history } = parts;
  const { day, language } = carried;
  const isPlayersOwn =
    language === wordLanguageOf(app, history) ||
    history.kindsOf(language).results.ids(app.recordStore.records.peek()).length > 0;
  if (day && day > app.wallClock.today.peek()) return app.messages('sharedGame').notOutYet;
  // A daily in a language that the player does not play must not become theirs.
  if (!day || !isPlayersOwn) return parts.openChallenge(app, carried);
  batch(() => {
    showDailyIn(app, history, language, day);
    app.settings.game.set(history.gameId);
  });
}

export const guessingSharing = (parts: SharingParts): GameSharing => ({
  format: parts.format,
  scoring: (messages) => messages('guessingResult').scoring({ loss: guessesFor(parts.boards) + 1 }),
  prepare: ({ recordStore, wallClock }) =>
    includeMonthOf(recordStore, wallClock.today.peek() - GRID_DAYS),
  ownDays(history, language, today) {
    const { results, games } = parts.history.kindsOf(language);
    const days = [...results.readDays(history)].map(([day, result]): [Day, Outcome] => {
      const game = day > today - GRID_DAYS ? games.readDaily(history, day) : undefined;
      return [day, outcomeOfResult(result, game && outcomeOf(game) ? parts.gridOf(game) : [])];
    });
    return new Map(days);
  },
  puzzlesOf(body) {
    const carried = carriedIn(body, parts.boards);
    if (!carried) return;
    const { language, day, game } = carried;
    return [puzzleOfSecret(language, game.secret), ...(day ? [puzzleOfDay(language, day)] : [])];
  },
  async openPuzzle(app, body) {
    const carried = carriedIn(body, parts.boards);
    return carried && openPuzzle(app, parts, carried);
  },
  Side({ body }) {
    const messages = useAllMessages();
    const carried = carriedIn(body, parts.boards);
    if (!carried) return null;
    const { game } = carried;
    return (
      <>
        <p>
          <b>{scoreOf(game)}</b>
          {game.hard && ` · ${messages('guessingBoard')[game.strict ? 'strict' : 'hard']}`}
          {helpTakenText(messages, game.revealed, game.hints.length)}
        </p>
        <parts.Guesses carried={carried} />
      </>
    );
  },
});
