import type { VNode } from 'preact';
import type { Day } from '../../../lib/calendar/day.ts';
import type { Wordle } from '../../../lib/games/wordle/model/play.ts';
import type { History } from '../../../lib/models/history.ts';
import { Archive } from '../../shared/Archive.tsx';
import type { DayMark } from '../../shared/Calendar.tsx';
import type { DialogProps } from '../../shared/Dialog.tsx';

const LEGEND = { won: 'Won on the day', late: 'Won later', lost: 'Lost', begun: 'Unfinished' };

function markOf(history: History, day: Day): DayMark | undefined {
  const result = history.results.value.get(day);
  if (result === 'lost') return { look: 'lost', name: LEGEND.lost };
  if (!result) return history.gameOn(day) && { look: 'begun', name: LEGEND.begun };
  const look = result.onTheDay ? 'won' : 'late';
  return { look, name: `${LEGEND[look]}, in ${result.guesses}` };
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
