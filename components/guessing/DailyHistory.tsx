import type { VNode } from 'preact';
import { useCallback, useMemo } from 'preact/hooks';
import type { Day } from '../../lib/calendar/day.ts';
import { startOfDay } from '../../lib/calendar/day.ts';
import { loadOpeners } from '../../lib/guessing/model/history.ts';
import { averagesByMonth } from '../../lib/guessing/records/history.ts';
import type { GuessingKinds } from '../../lib/guessing/records/kinds.ts';
import { useApp } from '../app/context.ts';
import { useLoaded } from '../app/hooks/use-loaded.ts';
import { useHistory } from '../app/hooks/use-records.ts';
import { formatAverage } from '../ui/format.ts';
import { LineChart } from '../ui/LineChart.tsx';
import { useMessages } from '../ui/use-messages.ts';
import type { Playing } from './parts.ts';
import '../ui/tables.css';

const OPENERS_SHOWN = 5;

/** How the player's dailies have gone from month to month, and with each opener. */
export function DailyHistory({ play: { kinds, language } }: Playing): VNode {
  const t = useMessages('guessingStats');
  const app = useApp();
  const { locale } = app.messages;
  const history = useHistory();
  const months = useMemo(() => averagesByMonth(kinds, history), [kinds, history]);
  const openers = useLoaded(
    kinds,
    useCallback((of: GuessingKinds) => loadOpeners(app, of), [app]),
  );
  const monthName = (day: Day): string =>
    new Date(startOfDay(day)).toLocaleDateString(locale, { month: 'short', year: 'numeric' });
  const inWords = [...months]
    .slice(-12)
    .map(([day, average]) => `${monthName(day)}: ${formatAverage(average, locale)}`);
  return (
    <>
      {months.size > 1 && (
        <>
          <h3>{t.byMonth}</h3>
          <LineChart
            lines={[{ name: t.byMonth, points: months }]}
            label={inWords.join('; ')}
            isLowBest
            formatX={monthName}
          />
        </>
      )}
      {openers !== 'loading' && openers.length > 0 && (
        <>
          <h3>{t.openers}</h3>
          <table class="results-table">
            <thead>
              <tr>
                <th scope="col">{t.opener}</th>
                <th scope="col">{app.messages('stats').played}</th>
                <th scope="col">{t.won}</th>
                <th scope="col">{t.average}</th>
              </tr>
            </thead>
            <tbody>
              {openers.slice(0, OPENERS_SHOWN).map(({ word, played, won, average }) => (
                <tr key={word}>
                  <th scope="row" lang={language.tag} translate={false}>
                    {language.display(word)}
                  </th>
                  <td>{played}</td>
                  <td>{won}</td>
                  <td>{average ? formatAverage(average, locale) : '–'}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <p class="fine-print">{t.openersNote}</p>
        </>
      )}
    </>
  );
}
