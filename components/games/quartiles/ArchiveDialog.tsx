import type { VNode } from 'preact';
import type { Day } from '../../../lib/calendar/day.ts';
import type { Quartiles } from '../../../lib/games/quartiles/model/play.ts';
import { dayShown } from '../../../lib/games/quartiles/model/show.ts';
import { EXPERT, rankName } from '../../../lib/games/quartiles/rules/game.ts';
import type { History } from '../../../lib/models/history.ts';
import { Archive } from '../../shared/Archive.tsx';
import type { DayMark } from '../../shared/Calendar.tsx';
import type { DialogProps } from '../../shared/Dialog.tsx';

const LEGEND = {
  won: 'Expert on the day',
  late: 'Expert later',
  lost: 'RawAttributes up',
  begun: 'Begun',
};

function markOf({ quartiles }: History, day: Day): DayMark | undefined {
  const ranks = quartiles.ranks.value.get(day);
  if (!ranks) return;
  const name = rankName(ranks.best);
  if (ranks.onTheDay >= EXPERT) return { look: 'won', name: `${name}, on the day` };
  if (ranks.best >= EXPERT) return { look: 'late', name: `${name}, later` };
  return quartiles.gameOn(day)?.gaveUp
    ? { look: 'lost', name: `${name}, given up` }
    : { look: 'begun', name };
}

export function ArchiveDialog({
  quartiles,
  onClose,
}: DialogProps & { quartiles: Quartiles }): VNode {
  return (
    <Archive
      shown={dayShown(quartiles.place.value)}
      legend={LEGEND}
      markOf={markOf}
      onOpen={(day) => quartiles.show('daily', day)}
      onClose={onClose}
    />
  );
}
