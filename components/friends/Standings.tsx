import { ChevronLeft, ChevronRight } from 'lucide';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Day } from '../../lib/calendar/day.ts';
import type { Period, Standing } from '../../lib/sharing/friends/standings.ts';
import {
  averagesOver,
  headToHead,
  latestDay,
  PERIODS,
  spanAround,
  standingsOf,
} from '../../lib/sharing/friends/standings.ts';
import type { Steps } from '../../lib/steps.ts';
import { useApp } from '../app/context.ts';
import { useOwnName } from '../app/hooks/use-records.ts';
import { ShareButton } from '../game-parts/ShareButton.tsx';
import { firstWeekday, formatAverage, formatDay } from '../ui/format.ts';
import { IconButton } from '../ui/Icon.tsx';
import type { ChartLine } from '../ui/LineChart.tsx';
import { LineChart } from '../ui/LineChart.tsx';
import { optionsOf, Segments } from '../ui/Segments.tsx';
import { useLocale, useMessages } from '../ui/use-messages.ts';
import type { SeriesPlayers } from './use-players.ts';
import { useSliced } from './use-sharing.ts';
import { seriesName, spanText } from './wording.ts';

type Props = SeriesPlayers & { groupName: string; latest: Day };

function Trend({
  standings,
  chosen,
  period,
  isLowBest,
}: {
  standings: Standing[];
  chosen: Standing;
  period: Period;
  isLowBest: boolean;
}): VNode | null {
  const t = useMessages('friends');
  const locale = useLocale();
  const isByMonth = period === 'all' && chosen.scores.size > 62;
  const name = chosen.name || t.you;
  function* linesOf(): Steps<ChartLine[]> {
    return [
      { name, points: yield* averagesOver([chosen], isByMonth) },
      { name: t.everyone, points: yield* averagesOver(standings, isByMonth) },
    ];
  }
  const lines = useSliced(linesOf, [standings, chosen, isByMonth, t]).value;
  if (!lines?.some(({ points }) => points.size > 1)) return null;
  return (
    <LineChart
      lines={lines}
      label={t.chart({ name })}
      isLowBest={isLowBest}
      formatX={(day) => formatDay(day, locale)}
    />
  );
}

export function Standings({ series, sharing, players, groupName, latest }: Props): VNode {
  const t = useMessages('friends');
  const app = useApp();
  const { messages } = app;
  const { format } = sharing;
  const [ownName] = useOwnName();
  const [period, setPeriod] = useState<Period>('week');
  const [day, setDay] = useState(latest);
  const [chosenName, setChosenName] = useState<string>();
  const span = useMemo(() => spanAround(period, day, firstWeekday()), [period, day]);
  const standings = useMemo(() => standingsOf(players, format, span), [players, format, span]);
  const chosen =
    standings.find(({ name }) => name === chosenName) ??
    standings.find(({ isMe }) => isMe) ??
    standings[0];
  const before = useMemo(() => latestDay(players, span.first - 1), [players, span]);
  const average = (row: Standing): string => formatAverage(row.average, messages.locale);

  const shared = (): string =>
    [
      [groupName, seriesName(app, series), spanText(messages, period, span)].join(' · '),
      ...standings.map((row) =>
        t.sharedRow({
          place: row.place,
          name: row.name || ownName || t.me,
          average: average(row),
          wins: row.wins,
          days: row.scores.size,
        }),
      ),
      sharing.scoring(messages),
    ].join('\n');

  function againstChosen(row: Standing): string {
    if (!chosen || row === chosen) return '';
    const { better, level, worse } = headToHead(chosen, row, format);
    return `${better}–${level}–${worse}`;
  }

  return (
    <>
      <Segments
        label={t.period}
        options={optionsOf(PERIODS, t.periods)}
        value={period}
        onChange={setPeriod}
      />
      {period !== 'all' && (
        <div class="span-switch">
          <IconButton
            shape={ChevronLeft}
            label={t.earlier}
            aria-disabled={before === undefined}
            onClick={() => setDay(before ?? day)}
          />
          <b aria-live="polite">{spanText(messages, period, span)}</b>
          <IconButton
            shape={ChevronRight}
            label={t.later}
            aria-disabled={span.last >= latest}
            onClick={() => setDay(Math.min(span.last + 1, latest))}
          />
        </div>
      )}
      {chosen ? (
        <>
          <table class="results-table standings" aria-label={t.standings}>
            <thead>
              <tr>
                <th scope="col">{t.name}</th>
                <th scope="col">{t.average}</th>
                <th scope="col">{t.wins}</th>
                <th scope="col">{t.days}</th>
                <th scope="col">{t.headToHead}</th>
              </tr>
            </thead>
            <tbody>
              {standings.map((row) => (
                <tr key={row.name} aria-current={row === chosen || undefined}>
                  <th scope="row">
                    <button
                      type="button"
                      aria-pressed={row === chosen}
                      onClick={() => setChosenName(row.name)}
                    >
                      <small>{row.place}</small> <span dir="auto">{row.name || t.you}</span>
                    </button>
                  </th>
                  <td>
                    <b>{average(row)}</b>
                  </td>
                  <td>{row.wins}</td>
                  <td>{row.scores.size}</td>
                  <td>{againstChosen(row)}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <p class="fine-print">
            {sharing.scoring(messages)} {t.headToHeadNote}
          </p>
          <Trend
            standings={standings}
            chosen={chosen}
            period={period}
            isLowBest={!format.isHighBest}
          />
          <ShareButton label={t.share} isMinor text={shared} />
        </>
      ) : (
        <p>{t.nobodyPlayed}</p>
      )}
    </>
  );
}
