import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Quartiles } from '../../../lib/games/quartiles/model/play.ts';
import { readRankStats } from '../../../lib/games/quartiles/records/stats.ts';
import { EXPERT, PERFECT, rankName, rankOf } from '../../../lib/games/quartiles/rules/game.ts';
import { percentOf, sum } from '../../../lib/history/counts.ts';
import { countOf } from '../../../lib/messages/en/grammar.ts';
import { canSwitchModes } from '../../../lib/widget/config.ts';
import { BarChart } from '../../shared/BarChart.tsx';
import { useApp } from '../../shared/context.ts';
import { Dialog, type DialogProps } from '../../shared/Dialog.tsx';
import { Figures } from '../../shared/Figures.tsx';
import { Segments } from '../../shared/Segments.tsx';
import { useHistory } from '../../shared/use-history.ts';

const MODES = [
  ['daily', 'Daily'],
  ['unlimited', 'Unlimited'],
  ['theme', 'Themes'],
] as const;

export function StatsDialog({ quartiles, onClose }: DialogProps & { quartiles: Quartiles }): VNode {
  const { embed, wallClock } = useApp();
  const slot = quartiles.slot.value;
  const [mode, setMode] = useState(MODES.find(([one]) => one === slot)?.[0] ?? 'daily');
  const { boards, streak, bestStreak } = readRankStats(useHistory(), mode, wallClock.today.value);
  const game = mode === slot ? quartiles.game.value : undefined;
  const played = sum(boards);
  return (
    <Dialog title="Stats" onClose={onClose}>
      {canSwitchModes(embed) && (
        <Segments label="Stats for" options={MODES} value={mode} onChange={setMode} />
      )}
      <Figures
        figures={{
          Played: played,
          'Expert rate': played ? `${percentOf(sum(boards.slice(EXPERT - 1)), played)}%` : '–',
          Perfect: boards[PERFECT - 1] ?? 0,
          ...(streak !== undefined && { 'Current streak': streak, 'Best streak': bestStreak ?? 0 }),
        }}
      />
      <h3>Boards by rank</h3>
      <BarChart
        bars={boards.map((count, index) => ({
          label: rankName(index + 1),
          count,
          spoken: `${countOf(count, 'board')} at ${rankName(index + 1)}`,
          isCurrent: !!game && rankOf(game) === index + 1,
        }))}
      />
    </Dialog>
  );
}
