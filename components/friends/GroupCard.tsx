import type { VNode } from 'preact';
import { useCallback, useMemo } from 'preact/hooks';
import type { KeptGroup } from '../../lib/models/friends.ts';
import { loadFriends, shownGroup } from '../../lib/models/friends.ts';
import {
  latestDay,
  seriesIn,
  spanAround,
  standingsOf,
} from '../../lib/sharing/friends/standings.ts';
import { useApp } from '../app/context.ts';
import { useLoaded } from '../app/hooks/use-loaded.ts';
import { firstWeekday, formatAverage } from '../ui/format.ts';
import { useMessages } from '../ui/use-messages.ts';
import { usePlayers } from './use-players.ts';
import { seriesName, spanText } from './wording.ts';
import './GroupCard.css';

const NAMES_SHOWN = 3;

function Card({ group, open }: { group: KeptGroup; open(): void }): VNode {
  const t = useMessages('friends');
  const app = useApp();
  const today = app.wallClock.today.value;
  const [series = ''] = useMemo(() => seriesIn(group), [group]);
  const loaded = usePlayers(group, series);
  const span = spanAround(
    'week',
    (loaded && latestDay(loaded.players, today)) ?? today,
    firstWeekday(),
  );
  const standings = loaded ? standingsOf(loaded.players, loaded.sharing.format, span) : [];
  return (
    <button type="button" class="daily-card group-card" onClick={open}>
      <span class="about">
        <b dir="auto">{group.name}</b>{' '}
        <small>
          {series
            ? `${seriesName(app, series)} · ${spanText(app.messages, 'week', span)}`
            : t.noResults}
        </small>
      </span>
      {standings.slice(0, NAMES_SHOWN).map(({ name, place, average }) => (
        <span class="place" key={name}>
          {' '}
          {place} <span dir="auto">{name || t.you}</span>{' '}
          <b>{formatAverage(average, app.messages.locale)}</b>
        </span>
      ))}
    </button>
  );
}

/** The first few of a group's latest week, on the new tab. */
export function GroupCard({ id }: { id: string }): VNode | null {
  const app = useApp();
  const friends = useLoaded(
    id,
    useCallback(() => loadFriends(app), [app]),
  );
  if (friends === 'loading') return null;
  const group = friends.groups.value.find((one) => one.id === id);
  function open(): void {
    shownGroup(app, 'screen').set(id);
    app.asked.value = 'friends';
  }
  return group ? <Card group={group} open={open} /> : null;
}
