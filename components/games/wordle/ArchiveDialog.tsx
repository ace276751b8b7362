import type { VNode } from 'preact';
import type { Day } from '../../../lib/calendar/day.ts';
import type { Wordle } from '../../../lib/games/wordle/model/play.ts';
import { dailyResults, statusOn } from '../../../lib/games/wordle/records/results.ts';
import type { PlayerHistory } from '../../../lib/models/history.ts';
import { Archive } from '../../shared/Archive.tsx';
import type { DayMark } from '../../shared/Calendar.tsx';
import type { DialogProps } from '../../shared/Dialog.tsx';

const LEGEND = { won: 'Won on the day', late: 'Won later', lost: 'Lost', begun: 'Unfinished' };

function markOf(history: PlayerHistory, day: Day): DayMark | undefined {
  const status = statusOn(history, day);
  if (status === 'unplayed') return;
  const result = dailyResults.readDay(history, day);
  const name =
    typeof result === 'object' ? `${LEGEND[status]}, in ${result.guesses}` : LEGEND[status];
  return { look: status, name };
}

export function ArchiveDialog({ wordle, onClose }: DialogProps & { wordle: Wordle }): VNode {
  const shown = wordle.mode.value === 'daily' ? wordle.day.value : undefined;
  return (
    <Archive
      shown={shown}
      legend={LEGEND}
      markOf={markOf}
      onOpen={(day) => wordle.show('daily', day)}
      onClose={onClose}
    />
  );
}
