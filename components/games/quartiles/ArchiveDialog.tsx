import type { VNode } from 'preact';
import type { Day } from '../../../lib/calendar/day.ts';
import type { Quartiles } from '../../../lib/games/quartiles/model/play.ts';
import { dayShown } from '../../../lib/games/quartiles/records/device.ts';
import { dailyRanks, statusOn } from '../../../lib/games/quartiles/records/results.ts';
import { rankName } from '../../../lib/games/quartiles/rules/game.ts';
import type { PlayerHistory } from '../../../lib/models/history.ts';
import { Archive } from '../../shared/Archive.tsx';
import type { DayMark } from '../../shared/Calendar.tsx';
import type { DialogProps } from '../../shared/Dialog.tsx';

const LEGEND = {
  won: 'Expert on the day',
  late: 'Expert later',
  lost: 'RawAttributes up',
  begun: 'Begun',
};

function markOf(history: PlayerHistory, day: Day): DayMark | undefined {
  const status = statusOn(history, day);
  if (status === 'unplayed') return;
  const rank = rankName(dailyRanks.readDay(history, day)?.best ?? 0);
  const names = {
    won: `${rank}, on the day`,
    late: `${rank}, later`,
    lost: `${rank}, given up`,
    begun: rank,
  };
  return { look: status, name: names[status] };
}

export function ArchiveDialog({
  quartiles,
  onClose,
}: DialogProps & { quartiles: Quartiles }): VNode {
  return (
    <Archive
      shown={dayShown(quartiles.selected.value)}
      legend={LEGEND}
      markOf={markOf}
      onOpen={(day) => quartiles.show('daily', day)}
      onClose={onClose}
    />
  );
}
