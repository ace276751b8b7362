import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Day } from '../../../../lib/calendar/day.ts';
import { startOfDay } from '../../../../lib/calendar/day.ts';
import type { ListPlan } from '../../../../lib/games/wordle/rules/list-plan.ts';
import { planOf } from '../../../../lib/games/wordle/rules/list-plan.ts';
import type { Dailies } from '../../../../lib/games/wordle/rules/schedule-options.ts';
import { wordleSnippet } from '../../../../lib/games/wordle/rules/snippet.ts';
import { languageOf } from '../../../../lib/words/languages/index.ts';
import { capitals } from '../../../../lib/words/languages/language.ts';
import type { EmbedFieldProps } from '../../../embed/embed-form.ts';
import { LanguageOffer } from '../../../game-parts/WordLanguageField.tsx';
import { onSingleClick } from '../../../ui/controls.tsx';
import { useLocale, useMessages } from '../../../ui/use-messages.ts';
import { PasteBox } from './PasteBox.tsx';
import { ScheduleFields } from './ScheduleFields.tsx';
import { Table } from './Table.tsx';
import { useTable } from './use-table.ts';

const wordOfDay = (dailies: Dailies | undefined, today: Day): string | undefined =>
  dailies?.schedule.has(today) ? capitals(dailies.wordOn(today)) : undefined;

/** Tells the owner of a list that has been handed out if an edit has changed today's word. */
function TodaysChange({ plan, today }: { plan: ListPlan; today: Day }): VNode {
  const t = useMessages('wordleEmbed');
  const [before, after] = [wordOfDay(plan.given, today), wordOfDay(plan.dailies, today)];
  const isChanged = plan.given && plan.listed.length > 0 && before !== after;

  function change(): string | undefined {
    if (!before) return after && t.todayGains({ after });
    return after ? t.todayChanges({ before, after }) : t.todayLoses({ before });
  }

  return <div role="status">{isChanged && <p class="report">{change()}</p>}</div>;
}

/** A list of the owner's words: where they come in, the table that is the list, and its days. */
export function ListForm(props: EmbedFieldProps): VNode {
  const { design, today, setFields } = props;
  const t = useMessages('wordleEmbed');
  const locale = useLocale();
  const edits = useTable(props);
  const plan = planOf(design, today);
  const { listed, order, dailies, faults } = plan;
  const isDaily = wordleSnippet.isDailyList?.(design);
  const dates = useMemo(
    () =>
      new Intl.DateTimeFormat(locale, {
        weekday: 'short',
        year: 'numeric',
        month: 'short',
        day: 'numeric',
      }),
    [locale],
  );
  const formatDate = (day: Day): string => dates.format(startOfDay(day));

  const handedOut = design.table?.handedOut;

  function goBackTo(attributes: Record<string, string>): void {
    const { table, fields, revision = 0 } = wordleSnippet.designFrom(attributes);
    props.change({
      table,
      fields: { ...design.fields, ...fields, hardMode: design.fields.hardMode ?? '' },
      revision,
    });
  }

  function summary(): string {
    const count = listed.length;
    if (!isDaily) return t.anyOrder({ count });
    if (order.ends) return t.endsOn({ count, date: formatDate(dailies.schedule.lastDay) });
    const again = dailies.schedule.next(listed.at(-1)?.nextOn ?? today);
    return t.startsOver({ count, date: formatDate(again ?? today) });
  }

  return (
    <div class="own-list">
      <PasteBox {...props} edits={edits} />
      <LanguageOffer
        language={languageOf(design.fields.language)}
        typed={listed.map(({ word }) => word).join('')}
        onChange={(language) => setFields({ language })}
      />
      {design.fields.pastUnknown && !plan.given && <p class="report">{t.pastUnknown}</p>}
      {!design.table && <p class="aside">{t.isSample}</p>}
      <Table
        plan={plan}
        today={today}
        formatDate={isDaily ? formatDate : undefined}
        edits={edits}
      />
      <div class="remarks" role="status">
        {faults.map((fault) => (
          <p class="fault">{t.faults[fault]}</p>
        ))}
      </div>
      {listed.length > 0 && <p class="aside">{summary()}</p>}
      {handedOut && design.revision > Number(handedOut.attributes.revision ?? 0) && (
        <p class="aside">
          {t.notHandedOut}{' '}
          <button
            type="button"
            class="link"
            onClick={onSingleClick(() => goBackTo(handedOut.attributes))}
          >
            {t.backToHandedOut}
          </button>
        </p>
      )}
      {isDaily && <TodaysChange plan={plan} today={today} />}
      {isDaily && <ScheduleFields {...props} />}
    </div>
  );
}
