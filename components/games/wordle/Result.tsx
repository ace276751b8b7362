import type { VNode } from 'preact';
import { BRAND } from '../../../lib/brand.ts';
import { isDone } from '../../../lib/daily/status.ts';
import type { Wordle } from '../../../lib/games/wordle/model/play.ts';
import { readStats } from '../../../lib/games/wordle/model/stats.ts';
import { playedIn } from '../../../lib/games/wordle/records/imported-stats.ts';
import { statusOn } from '../../../lib/games/wordle/records/results.ts';
import { winRateOf } from '../../../lib/games/wordle/records/stats.ts';
import { type Game, isSolved, outcomeOf, secondsOf } from '../../../lib/games/wordle/rules/game.ts';
import { resultMessages } from '../../../lib/messages/en/result.ts';
import { wordleResultMessages } from '../../../lib/messages/en/wordle/result.ts';
import { wordleStatsMessages } from '../../../lib/messages/en/wordle/stats.ts';
import { latestDaily, offers, puzzleNumber } from '../../../lib/widget/config.ts';
import { useApp } from '../../shared/context.ts';
import { formatDuration } from '../../shared/format.ts';
import { Meaning } from '../../shared/Meaning.tsx';
import { ResultCard } from '../../shared/ResultCard.tsx';
import { useHistory } from '../../shared/use-history.ts';
import { useMessages } from '../../shared/use-messages.ts';
import { boardToReview } from './coach/to-review.ts';
import { useScores } from './coach/use-scores.ts';
import { Spelled } from './Spelled.tsx';
import { gameNameIn, sharedGrid } from './shared-grid.ts';

export function Result({ wordle, game }: { wordle: Wordle; game: Game }): VNode {
  const t = useMessages(wordleResultMessages);
  const { bar, skill, luck } = useMessages(wordleStatsMessages);
  const common = useMessages(resultMessages);
  const app = useApp();
  const { embed } = app;
  const history = useHistory();
  const [mode, slot, day, today] = [
    wordle.mode.value,
    wordle.slot.value,
    wordle.day.value,
    app.wallClock.today.value,
  ];
  const stats = readStats(app, wordle.kinds, history, mode, game.secret.length);
  const isScored = !game.revealed && wordle.hasDictionary.value;
  const scores = useScores(boardToReview(wordle, game), isScored);
  const isRecent = day >= Math.min(today - 1, latestDaily(embed, today));

  const hasWon = outcomeOf(game) === 'won';
  const isCounted = slot === mode;
  const isInStreak =
    hasWon &&
    (mode === 'unlimited' || (isRecent && statusOn(wordle.kinds, history, day) === 'won'));
  const used = game.guesses.length;
  const defeat = isSolved(game) ? t.lostRevealed : t.lost;

  const { language } = wordle;
  const secret = <Spelled language={language} word={game.secret} own={wordle.options.own} />;
  const number = puzzleNumber(embed, day);
  const puzzle = {
    daily: t.daily(number),
    practice: t.practice(number),
    unlimited: embed.isSinglePuzzle ? t.challenge : t.unlimited,
    challenge: t.challenge,
  }[slot];

  return (
    <ResultCard
      praise={hasWon ? t.praise(used, game.hints.length > 1 || slot === 'practice') : defeat}
      summary={[
        hasWon ? t.solvedIn(used) : t.wordWas(secret),
        ` · ${formatDuration(secondsOf(game))}`,
        game.hints.length > 0 && ` · ${t.hints(game.hints.length)}`,
      ]}
      streak={
        isCounted && !embed.isSinglePuzzle && (mode === 'unlimited' || isRecent)
          ? {
              length: stats.streak,
              includesGame: isInStreak,
              hasRisen: isInStreak && stats.streak > 0 && wordle.wasPlayedHere.value,
            }
          : undefined
      }
      meaning={
        language.tag === 'en' ? (
          <Meaning word={game.secret} isBrief />
        ) : (
          hasWon && <span>{t.wordWas(secret)}</span>
        )
      }
      bars={
        isCounted
          ? stats.wins.map((count, index) => ({
              label: String(index + 1),
              count,
              spoken: bar(count, index + 1),
              isCurrent: hasWon && index + 1 === used,
            }))
          : undefined
      }
      record={playedIn(stats) > 0 ? t.record(playedIn(stats), winRateOf(stats)) : undefined}
      figures={isScored ? { [skill]: scores?.skill ?? '–', [luck]: scores?.luck ?? '–' } : {}}
      isDailyOpen={!isDone(statusOn(wordle.kinds, history, today))}
      shared={() => sharedGrid(app, `${BRAND.product} ${gameNameIn(language.tag)} ${puzzle}`, game)}
      another={
        offers(embed, 'new-game') && !embed.isSinglePuzzle
          ? { label: common.another, take: wordle.newGame }
          : undefined
      }
    />
  );
}
