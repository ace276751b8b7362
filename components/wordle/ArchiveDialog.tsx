import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Day } from '../../lib/calendar/day.ts';
import type { Wordle } from '../../lib/models/wordle/play.ts';
import { Calendar, type DayMark } from '../shared/Calendar.tsx';
import { useApp } from '../shared/context.ts';
import { Dialog, type DialogProps } from '../shared/Dialog.tsx';
import { useHistory } from '../shared/use-history.ts';

const NAMES = { won: 'Won on the day', late: 'Won later', lost: 'Lost', begun: 'Unfinished' };

export function ArchiveDialog({ wordle, onClose }: DialogProps & { wordle: Wordle }): VNode {
  const today = useApp().wallClock.today.value;
  const history = useHistory();
  const [cursor, setCursor] = useState(
    wordle.mode.peek() === 'daily' ? Math.min(wordle.day.peek(), today) : today,
  );
  useEffect(() => {
    history.loadMonthOf(cursor);
  }, [history, cursor]);

  function markOf(day: Day): DayMark | undefined {
    const result = history.results.value.get(day);
    if (result === 'lost') return { look: 'lost', name: NAMES.lost };
    if (!result) return history.gameOn(day) && { look: 'begun', name: NAMES.begun };
    const look = result.onTheDay ? 'won' : 'late';
    return { look, name: `${NAMES[look]}, in ${result.guesses}` };
  }

  async function open(day: Day): Promise<void> {
    await history.loadMonthOf(day);
    wordle.show('daily', day);
    onClose();
  }

  return (
    <Dialog title="Archive" onClose={onClose}>
      <Calendar cursor={cursor} today={today} markOf={markOf} onMove={setCursor} onPick={open} />
      <ul class="calendar-key">
        {Object.entries(NAMES).map(([look, name]) => (
          <li key={look}>
            <span class={`day ${look}`} />
            {name}
          </li>
        ))}
      </ul>
      <p class="fine-print">Past days count as played, but never extend a streak.</p>
    </Dialog>
  );
}
