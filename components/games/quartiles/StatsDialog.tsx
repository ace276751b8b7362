import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { percentOf, sum } from '../../../lib/daily/counts.ts';
import { canSwitchModes } from '../../../lib/embed/config.ts';
import type { Quartiles } from '../../../lib/games/quartiles/model/play.ts';
import { RANKED_MODES, readRankStats } from '../../../lib/games/quartiles/records/stats.ts';
import { EXPERT, PERFECT, rankOf } from '../../../lib/games/quartiles/rules/game.ts';
import { rankName } from '../../../lib/games/quartiles/wording.ts';
import { useApp } from '../../app/context.ts';
import { useHistory } from '../../app/hooks/use-records.ts';
import { BarChart } from '../../ui/BarChart.tsx';
import { Dialog, type DialogProps } from '../../ui/Dialog.tsx';
import { Figures } from '../../ui/Figures.tsx';
import { optionsOf, Segments } from '../../ui/Segments.tsx';
import { useAllMessages, useMessages } from '../../ui/use-messages.ts';

export function StatsDialog({ quartiles, onClose }: DialogProps & { quartiles: Quartiles }): VNode {
  const messages = useAllMessages();
  const t = useMessages('quartilesStats');
  const common = useMessages('stats');
  const { embed, wallClock } = useApp();
  const slot = quartiles.slot.value;
  const [mode, setMode] = useState(RANKED_MODES.find((one) => one === slot) ?? 'daily');
  const { boards, streak, bestStreak } = readRankStats(useHistory(), mode, wallClock.today.value);
  const game = mode === slot ? quartiles.game.value : undefined;
  const played = sum(boards);
  return (
    <Dialog title={common.title} hasTabs onClose={onClose}>
      {canSwitchModes(embed) && (
        <Segments
          label={common.mode}
          options={optionsOf(RANKED_MODES, t.modes)}
          value={mode}
          onChange={setMode}
        />
      )}
      <Figures
        figures={{
          [common.played]: played,
          [t.expertRate]: played ? `${percentOf(sum(boards.slice(EXPERT - 1)), played)}%` : '–',
          [rankName(messages, PERFECT)]: boards[PERFECT - 1] ?? 0,
          ...(streak !== undefined && {
            [common.streak]: streak,
            [common.bestStreak]: bestStreak ?? 0,
          }),
        }}
      />
      <h3>{t.chart}</h3>
      <BarChart
        bars={boards.map((count, index) => ({
          label: rankName(messages, index + 1),
          count,
          spoken: t.bar({ boards: count, rank: rankName(messages, index + 1) }),
          isCurrent: !!game && rankOf(game) === index + 1,
        }))}
      />
    </Dialog>
  );
}
