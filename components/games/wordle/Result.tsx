import type { VNode } from 'preact';
import { BRAND } from '../../../lib/brand.ts';
import type { Wordle } from '../../../lib/games/wordle/model/play.ts';
import { playedIn } from '../../../lib/games/wordle/records/imported-stats.ts';
import { readStats, winRateOf } from '../../../lib/games/wordle/records/stats.ts';
import { type Game, isSolved, outcomeOf, secondsOf } from '../../../lib/games/wordle/rules/game.ts';
import { shareText } from '../../../lib/games/wordle/rules/share.ts';
import { countOf } from '../../../lib/messages/en/grammar.ts';
import { puzzleNumber } from '../../../lib/widget/config.ts';
import { useApp } from '../../shared/context.ts';
import { formatDuration } from '../../shared/format.ts';
import { ShareButton } from '../../shared/ShareButton.tsx';
import { siteOf } from '../../shared/site.ts';
import { useHistory } from '../../shared/use-history.ts';
import './Result.css';

export function Result({ wordle, game }: { wordle: Wordle; game: Game }): VNode {
  const { host, settings, embed, wallClock } = useApp();
  const stats = readStats(
    useHistory(),
    wordle.mode.value,
    wallClock.today.value,
    game.secret.length,
  );
  const { theme, palette } = settings;
  const hasWon = outcomeOf(game) === 'won';
  const defeat = isSolved(game) ? 'Game over: revealed' : 'Game over';

  function shared(): string {
    const shown = embed.theme?.value ?? theme.current.value;
    const isDark =
      shown === 'system' ? matchMedia('(prefers-color-scheme: dark)').matches : shown === 'dark';
    const day = `#${puzzleNumber(embed, wordle.day.value)}`;
    const puzzle = {
      daily: day,
      practice: `${day} (practice)`,
      unlimited: embed.isSinglePuzzle ? 'Challenge' : 'Unlimited',
      challenge: 'Challenge',
    }[wordle.slot.value];
    const title = `${BRAND.product} ${BRAND.games.wordle} ${puzzle}`;
    return `${shareText(title, game, palette.current.value, isDark)}\n${siteOf(host)}`.trim();
  }

  return (
    <section class="result" part="result">
      <div>
        <h2>{hasWon ? 'Congratulations!' : defeat}</h2>
        <p>
          {hasWon ? (
            `Solved in ${countOf(game.guesses.length, 'guess', 'guesses')}`
          ) : (
            <>
              The word was <b translate={false}>{game.secret.toUpperCase()}</b>
            </>
          )}
          {` · ${formatDuration(secondsOf(game))}`}
          {game.hints.length > 0 && ` · ${countOf(game.hints.length, 'hint')}`}
        </p>
        <p class="record">
          {wordle.slot.value !== wordle.mode.value
            ? 'This game does not count in your stats'
            : `${playedIn(stats)} played · ${winRateOf(stats)}% won · streak ${stats.streak}`}
        </p>
      </div>
      <ShareButton text={shared} />
    </section>
  );
}
