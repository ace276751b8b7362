import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { KeptGroup } from '../../lib/models/friends.ts';
import { latestDay, seriesIn, seriesOfId } from '../../lib/sharing/friends/standings.ts';
import { numberOfDay } from '../../lib/sharing/results/result.ts';
import { useApp } from '../app/context.ts';
import { formatDay } from '../ui/format.ts';
import { useMessages } from '../ui/use-messages.ts';
import { DayGrids } from './DayGrids.tsx';
import { Standings } from './Standings.tsx';
import { usePlayers } from './use-players.ts';
import { seriesName } from './wording.ts';

/** A group's latest grids and its standings, for one series at a time. */
export function GroupTable({
  group,
  firstSeries,
}: {
  group: KeptGroup;
  firstSeries: string | undefined;
}): VNode | null {
  const t = useMessages('friends');
  const app = useApp();
  const today = app.wallClock.today.value;
  const all = useMemo(() => seriesIn(group), [group]);
  const [chosen, setChosen] = useState(firstSeries);
  const series = all.find((id) => id === chosen) ?? all[0] ?? '';
  const loaded = usePlayers(group, series);
  const latest = useMemo(
    () => loaded && (latestDay(loaded.players, today) ?? today + 1),
    [loaded, today],
  );
  if (all.length === 0) return <p>{t.noResults}</p>;
  if (!loaded || latest === undefined) return null;

  const number = numberOfDay(seriesOfId(loaded.series), latest);
  return (
    <>
      {all.length > 1 && (
        <select
          aria-label={t.series}
          value={series}
          onChange={(event) => setChosen(event.currentTarget.value)}
        >
          {all.map((id) => (
            <option value={id}>{seriesName(app, id)}</option>
          ))}
        </select>
      )}
      <h3>
        {t.dayHeading({
          series: seriesName(app, loaded.series),
          number,
          date: latest === today ? t.today : formatDay(latest, app.messages.locale),
        })}
      </h3>
      <DayGrids {...loaded} day={latest} />
      <Standings key={loaded.series} {...loaded} groupName={group.name} latest={latest} />
    </>
  );
}
