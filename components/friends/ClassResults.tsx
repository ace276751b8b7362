import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { startOfDay } from '../../lib/calendar/day.ts';
import { cellText, classTablesOf, csvOf, hardestOf } from '../../lib/sharing/class/class-table.ts';
import { readHandIns } from '../../lib/sharing/class/pupil-code.ts';
import { MOST_MEGABYTES } from '../../lib/sharing/results/read.ts';
import { capitals } from '../../lib/words/languages/language.ts';
import { onSingleClick } from '../ui/controls.tsx';
import { download } from '../ui/download.ts';
import { formatAverage, formatDay } from '../ui/format.ts';
import { useLocale, useMessages } from '../ui/use-messages.ts';
import '../ui/tables.css';
import './ClassResults.css';
import type { ClassTable } from '../../lib/sharing/class/class-table.ts';
import { Report } from '../ui/Report.tsx';

const HARDEST_SHOWN = 5;

function ListResults({ table }: { table: ClassTable }): VNode {
  const t = useMessages('classResults');
  const locale = useLocale();
  const { title, pupils, words } = table;

  function save(): void {
    const heads = words.map(
      ({ word, day }) =>
        `${capitals(word)} ${new Date(startOfDay(day)).toLocaleDateString(locale)}`,
    );
    const rows = pupils.map(({ name, days, average }) => [
      name,
      String(days.size),
      formatAverage(average, locale),
      ...words.map(({ key }) => cellText(days.get(key))),
    ]);
    download(
      `${title || t.untitled}.csv`,
      csvOf([[t.pupil, t.days, t.average, ...heads], ...rows]),
      'text/csv',
    );
  }

  return (
    <section class="class-list">
      <h3 dir="auto">{t.heading({ title: title || t.untitled, count: pupils.length })}</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and has no control in it */}
      <section class="wide-table" tabIndex={0} aria-label={title || t.untitled}>
        <table class="results-table">
          <thead>
            <tr>
              <th scope="col">{t.pupil}</th>
              <th scope="col">{t.average}</th>
              {words.map(({ word, day }) => (
                <th scope="col">
                  <b translate={false}>{capitals(word)}</b> <small>{formatDay(day, locale)}</small>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {pupils.map(({ name, days, average }) => (
              <tr>
                <th scope="row" dir="auto">
                  {name}
                </th>
                <td>
                  <b>{formatAverage(average, locale)}</b>
                </td>
                {words.map(({ key }) => (
                  <td class={days.get(key)?.guesses === 0 ? 'missed' : undefined}>
                    {cellText(days.get(key))}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <p class="fine-print">{t.legend}</p>
      <h3>{t.hardest}</h3>
      <ol>
        {hardestOf(table, HARDEST_SHOWN).map(({ word, average, missed, played }) => (
          <li>
            <b translate={false}>{capitals(word)}</b>{' '}
            {t.hardWord({ average: formatAverage(average, locale), missed, played })}
          </li>
        ))}
      </ol>
      <button type="button" class="button" onClick={onSingleClick(save)}>
        {t.download}
      </button>
    </section>
  );
}

/** Reads the codes that pupils hand in. It keeps nothing. */
export function ClassResults({
  text,
  onChange,
}: {
  text: string;
  onChange(text: string): void;
}): VNode {
  const t = useMessages('classResults');
  const { problems } = useMessages('friendsAdd');
  const isTooLarge = text.length > MOST_MEGABYTES * 1e6;
  const { tables, damagedOn } = useMemo(() => {
    const { handIns, damagedOn } = readHandIns(isTooLarge ? '' : text);
    return { tables: classTablesOf(handIns), damagedOn };
  }, [text, isTooLarge]);

  function problem(): string | undefined {
    if (isTooLarge) return problems['too-large']({ megabytes: MOST_MEGABYTES });
    if (damagedOn.length > 0)
      return t.damaged({ count: damagedOn.length, lines: damagedOn.slice(0, 20).join(', ') });
    return text.trim() && tables.length === 0 ? t.noCodes : undefined;
  }

  return (
    <div class="form class-results">
      <p>{t.how}</p>
      <label>
        {t.label}
        <textarea
          rows={3}
          value={text}
          spellcheck={false}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </label>
      <Report text={problem()} />
      {tables.map((table) => (
        <ListResults key={table.listId} table={table} />
      ))}
      <p class="fine-print">{t.selfReported}</p>
    </div>
  );
}
