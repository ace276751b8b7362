import type { VNode } from 'preact';
import type { Day } from '../../lib/calendar/day.ts';
import { standingsOf } from '../../lib/sharing/friends/standings.ts';
import type { Outcome } from '../../lib/sharing/results/result.ts';
import type { Evaluation } from '../../lib/tiles.ts';
import { useAllMessages } from '../ui/use-messages.ts';
import type { SeriesPlayers } from './use-players.ts';
import { outcomeText } from './wording.ts';

const STATES: Partial<Record<string, Evaluation>> = { c: 'correct', p: 'present', a: 'absent' };

function SmallGrid({ grid }: Pick<Outcome, 'grid'>): VNode {
  return (
    <span class="small-grid" aria-hidden="true" style={{ '--columns': grid[0]?.length }}>
      {[...grid.join('')].map((cell) => (
        <i class="marked" data-state={STATES[cell] ?? (cell === 'X' ? 'absent' : 'correct')}>
          {!STATES[cell] && cell}
        </i>
      ))}
    </span>
  );
}

/** Everyone's result on a day, the best first. No letter is in it. */
export function DayGrids({
  players,
  sharing: { format },
  day,
}: SeriesPlayers & { day: Day }): VNode {
  const messages = useAllMessages();
  const standings = standingsOf(players, format, { first: day, last: day });
  return (
    <ul class="day-grids">
      {standings.map(({ name, days }) => {
        const outcome = days.get(day);
        return (
          outcome && (
            <li key={name}>
              <span dir="auto">{name || messages('friends').you}</span>{' '}
              <b>{outcomeText(messages, outcome)}</b>
              {outcome.grid[0] && <SmallGrid grid={outcome.grid} />}
            </li>
          )
        );
      })}
    </ul>
  );
}
