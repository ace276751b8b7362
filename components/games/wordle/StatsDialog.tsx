import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Wordle } from '../../../lib/games/wordle/model/play.ts';
import { playedIn } from '../../../lib/games/wordle/records/imported-stats.ts';
import { readStats, winRateOf } from '../../../lib/games/wordle/records/stats.ts';
import { outcomeOf } from '../../../lib/games/wordle/rules/game.ts';
import { countOf } from '../../../lib/messages/en/grammar.ts';
import { canSwitchModes } from '../../../lib/widget/config.ts';
import { BarChart } from '../../shared/BarChart.tsx';
import { useApp } from '../../shared/context.ts';
import { Line } from '../../shared/controls.tsx';
import { Dialog, type DialogProps } from '../../shared/Dialog.tsx';
import { Figures } from '../../shared/Figures.tsx';
import { formatDuration } from '../../shared/format.ts';
import { Segments } from '../../shared/Segments.tsx';
import { useHistory } from '../../shared/use-history.ts';
import { MODES } from './BoardBar.tsx';
import { LENGTHS } from './lengths.ts';

export function StatsDialog({ wordle, onClose }: DialogProps & { wordle: Wordle }): VNode {
  const { embed, wallClock } = useApp();
  const [mode, setMode] = useState(wordle.mode.peek());
  const [length, setLength] = useState(wordle.length.peek());
  const stats = readStats(useHistory(), mode, wallClock.today.value, length);
  const game =
    mode === wordle.slot.value && (mode === 'daily' || length === wordle.length.value)
      ? wordle.game.value
      : undefined;
  const justWonIn = game && outcomeOf(game) === 'won' ? game.guesses.length : undefined;
  const figures = {
    Played: playedIn(stats),
    'Win rate': playedIn(stats) ? `${winRateOf(stats)}%` : '–',
    'Current streak': stats.streak,
    'Best streak': stats.bestStreak,
    'Best time': stats.bestSeconds ? formatDuration(stats.bestSeconds) : '–',
  };
  return (
    <Dialog title="Stats" onClose={onClose}>
      {canSwitchModes(embed) && (
        <Segments label="Stats for" options={MODES} value={mode} onChange={setMode} />
      )}
      {mode === 'unlimited' && !wordle.options.length && (
        <Line name="Word length">
          <Segments label="Word length" options={LENGTHS} value={length} onChange={setLength} />
        </Line>
      )}
      <Figures figures={figures} />
      <h3>Wins by number of guesses</h3>
      <BarChart
        bars={stats.wins.map((count, index) => ({
          label: String(index + 1),
          count,
          spoken: `${countOf(count, 'win')} in ${countOf(index + 1, 'guess', 'guesses')}`,
          isCurrent: index + 1 === justWonIn,
        }))}
      />
      {stats.otherWins > 0 && (
        <p class="fine-print">
          Not in the chart: {countOf(stats.otherWins, 'imported win')} with no count of guesses.
        </p>
      )}
    </Dialog>
  );
}
