import type { VNode } from 'preact';
import { BRAND } from '../../../lib/brand.ts';
import type { Wordle } from '../../../lib/games/wordle/model/play.ts';
import { shareText } from '../../../lib/games/wordle/model/share.ts';
import { playedIn } from '../../../lib/games/wordle/records/imported-stats.ts';
import { readStats, winRateOf } from '../../../lib/games/wordle/records/stats.ts';
import { type Game, isSolved, outcomeOf, secondsOf } from '../../../lib/games/wordle/rules/game.ts';
import { wordleResultMessages } from '../../../lib/messages/en/wordle/result.ts';
import { puzzleNumber } from '../../../lib/widget/config.ts';
import { useApp } from '../../shared/context.ts';
import { formatDuration } from '../../shared/format.ts';
import { ShareButton } from '../../shared/ShareButton.tsx';
import { siteOf } from '../../shared/site.ts';
import { useHistory } from '../../shared/use-history.ts';
import { useMessages } from '../../shared/use-messages.ts';
import './Result.css';

export function Result({ wordle, game }: { wordle: Wordle; game: Game }): VNode {
  const t = useMessages(wordleResultMessages);
  const { host, settings, embed, messages, wallClock } = useApp();
  const stats = readStats(
    useHistory(),
    wordle.mode.value,
    wallClock.today.value,
    game.secret.length,
  );
  const { theme, palette } = settings;
  const hasWon = outcomeOf(game) === 'won';
  const defeat = isSolved(game) ? t.lostRevealed : t.lost;

  function shared(): string {
    const shown = embed.theme?.value ?? theme.current.value;
    const isDark =
      shown === 'system' ? matchMedia('(prefers-color-scheme: dark)').matches : shown === 'dark';
    const number = puzzleNumber(embed, wordle.day.value);
    const puzzle = {
      daily: t.daily(number),
      practice: t.practice(number),
      unlimited: embed.isSinglePuzzle ? t.challenge : t.unlimited,
      challenge: t.challenge,
    }[wordle.slot.value];
    const title = `${BRAND.product} ${BRAND.games.wordle} ${puzzle}`;
    return `${shareText(messages, title, game, palette.current.value, isDark)}\n${siteOf(host)}`.trim();
  }

  return (
    <section class="result" part="result">
      <div>
        <h2>{hasWon ? t.won : defeat}</h2>
        <p>
          {hasWon
            ? t.solvedIn(game.guesses.length)
            : t.wordWas(<b translate={false}>{wordle.language.display(game.secret)}</b>)}
          {` · ${formatDuration(secondsOf(game))}`}
          {game.hints.length > 0 && ` · ${t.hints(game.hints.length)}`}
        </p>
        <p class="record">
          {wordle.slot.value !== wordle.mode.value
            ? t.notCounted
            : t.record(playedIn(stats), winRateOf(stats), stats.streak)}
        </p>
      </div>
      <ShareButton text={shared} />
    </section>
  );
}
