import { isDone } from '../../lib/daily/status.ts';
import { latestDaily, offers, puzzleNumber } from '../../lib/embed/config.ts';
import { type Game, isSolved, outcomeOf } from '../../lib/guessing/game.ts';
import { readStats } from '../../lib/guessing/model/history.ts';
import type { Play } from '../../lib/guessing/model/play.ts';
import type { GameHistory } from '../../lib/guessing/records/languages.ts';
import { statusOn } from '../../lib/guessing/records/results.ts';
import { playedIn, winRateOf } from '../../lib/guessing/records/stats.ts';
import { type App, useApp } from '../app/context.ts';
import { useHistory } from '../app/hooks/use-records.ts';
import type { ResultCardProps } from '../game-parts/ResultCard.tsx';
import { winBars } from './win-bars.ts';

type Result = {
  /** What the card of every guessing game shows alike. */
  card: Pick<ResultCardProps, 'streak' | 'bars' | 'record' | 'isDailyOpen' | 'isNews' | 'another'>;
  /** Such as “#12” or “Unlimited”. */
  puzzle: string;
  /** The heading for a game that was not won. */
  defeat: string;
};

function puzzleOf({ embed, messages }: App, play: Play): string {
  const t = messages('guessingResult');
  const number = puzzleNumber(embed, play.day.value);
  return {
    daily: t.daily({ number }),
    practice: t.practice({ number }),
    unlimited: embed.isSinglePuzzle ? t.challenge : t.unlimited,
    challenge: t.challenge,
  }[play.slot.value];
}

/** How the finished game on the board stands among the player's others. */
export function useResult(play: Play, game: Game, gameHistory: GameHistory): Result {
  const app = useApp();
  const { embed, messages } = app;
  const t = messages('guessingResult');
  const history = useHistory();
  const [mode, day, today] = [play.mode.value, play.day.value, app.wallClock.today.value];
  const kinds = play.variant.value ?? play.kinds;
  // A challenge may be in another language than the player's daily.
  const ownTag = app.host.surface !== 'widget' && app.screen.value?.wordLanguage?.value;
  const ownKinds = ownTag ? gameHistory.kindsOf(ownTag) : play.kinds;
  const stats = readStats(app, gameHistory, kinds, history, mode, play.length.value);
  const isRecent = day >= Math.min(today - 1, latestDaily(embed, today));

  const hasWon = outcomeOf(game) === 'won';
  const isCounted = play.slot.value === mode;
  const isInStreak =
    hasWon && (mode === 'unlimited' || (isRecent && statusOn(kinds, history, day) === 'won'));
  const hasStreak = isCounted && !embed.isSinglePuzzle && (mode === 'unlimited' || isRecent);
  const wonIn = hasWon ? game.guesses.length : undefined;

  return {
    puzzle: puzzleOf(app, play),
    defeat: isSolved(game) ? t.lostRevealed : t.lost,
    card: {
      streak: hasStreak
        ? {
            length: stats.streak,
            includesGame: isInStreak,
            hasRisen: isInStreak && stats.streak > 0 && play.wasPlayedHere.value,
          }
        : undefined,
      bars: isCounted ? winBars(messages('guessingStats'), kinds, stats, wonIn) : undefined,
      record:
        playedIn(stats) > 0
          ? t.record({ played: playedIn(stats), winRate: winRateOf(stats) })
          : undefined,
      isNews: play.wasPlayedHere.value,
      isDailyOpen: !isDone(statusOn(ownKinds, history, today)),
      another:
        offers(embed, 'new-game') && !embed.isSinglePuzzle
          ? { label: messages('result').another, take: play.newGame }
          : undefined,
    },
  };
}
