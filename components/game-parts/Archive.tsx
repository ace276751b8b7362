import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Day } from '../../lib/calendar/day.ts';
import { includeMonthOf, type PlayerHistory } from '../../lib/models/history.ts';
import { useApp } from '../app/context.ts';
import { useHistory } from '../app/hooks/use-records.ts';
import { Dialog, type DialogProps } from '../ui/Dialog.tsx';
import { useMessages } from '../ui/use-messages.ts';
import { Calendar, type DayMark } from './Calendar.tsx';

type Props = DialogProps & {
  title?: string;
  /** The day on the board, if it shows a daily. */
  shown: Day | undefined;
  /** What each look of a day means. */
  legend: Partial<Record<DayMark['look'], string>>;
  markOf(history: PlayerHistory, day: Day): DayMark | undefined;
  /** Whether winning yesterday's daily would still count for the streak. */
  isYesterdayOpen?(history: PlayerHistory, today: Day): boolean;
  onOpen(day: Day): void;
};

export function Archive(props: Props): VNode {
  const { shown, legend, markOf, isYesterdayOpen, onOpen, onClose } = props;
  const t = useMessages('archive');
  const { title = t.title } = props;
  const { wallClock, embed, recordStore } = useApp();
  const today = wallClock.today.value;
  const history = useHistory();
  const [cursor, setCursor] = useState(Math.min(shown ?? today, today));
  useEffect(() => {
    includeMonthOf(recordStore, cursor);
  }, [recordStore, cursor]);

  async function open(day: Day): Promise<void> {
    await includeMonthOf(recordStore, day);
    // Opening the day that is shown would end a practice game on it.
    if (day !== shown) onOpen(day);
    onClose();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <Calendar
        cursor={cursor}
        first={Math.max(1, embed.schedule?.firstDay ?? 1)}
        isDayOff={(day) => embed.schedule?.has(day) === false}
        today={today}
        markOf={(day) => markOf(history, day)}
        onMove={setCursor}
        onPick={open}
      />
      <ul class="calendar-key">
        {Object.entries(legend).map(([look, name]) => (
          <li key={look}>
            <span class={`day ${look}`} />
            {name}
          </li>
        ))}
      </ul>
      <p class="fine-print">{isYesterdayOpen?.(history, today) ? t.yesterdayOpen : t.noStreak}</p>
    </Dialog>
  );
}
