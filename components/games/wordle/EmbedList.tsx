import type { VNode } from 'preact';
import { type Day, startOfDay } from '../../../lib/calendar/day.ts';
import { SCHOOL_DAYS } from '../../../lib/embed/schedule.ts';
import { pastedLine } from '../../../lib/embed/wording.ts';
import {
  listDesignOf,
  type RowProblem,
  scheduleOf,
  wordOfDay,
} from '../../../lib/games/wordle/rules/list-design.ts';
import { listTextIn } from '../../../lib/games/wordle/rules/samples.ts';
import { dateText } from '../../../lib/games/wordle/rules/schedule-options.ts';
import { wordleSnippet } from '../../../lib/games/wordle/rules/snippet.ts';
import { capitals } from '../../../lib/words/languages/language.ts';
import { wordProblemText } from '../../../lib/words/languages/wording.ts';
import type { EmbedFieldProps } from '../../embed/embed-form.ts';
import { ListField } from '../../embed/ListField.tsx';
import { MOST_TABLE_ROWS, WordTable } from '../../game-parts/WordTable.tsx';
import { Switch } from '../../ui/controls.tsx';
import { useAllMessages, useLocale, useMessages } from '../../ui/use-messages.ts';

function ScheduleFields({ design: { fields }, today, setFields }: EmbedFieldProps): VNode {
  const t = useMessages('wordleEmbed');
  const schoolDays = SCHOOL_DAYS.join(' ');
  return (
    <div>
      <label class="setting">
        <span>{t.start}</span>
        <input
          type="date"
          max="9999-12-31"
          value={fields.start ?? dateText(today)}
          onInput={(event) => setFields({ start: event.currentTarget.value })}
        />
      </label>
      <Switch
        name={t.schoolDays}
        note={
          fields.days && fields.days !== schoolDays
            ? t.otherDays({ days: fields.days })
            : t.schoolDaysNote
        }
        isOn={!!fields.days}
        onChange={(isOn) => setFields({ days: isOn ? schoolDays : '' })}
      />
      <Switch
        name={t.ends}
        note={t.endsNote}
        isOn={!!fields.ends}
        onChange={(isOn) => setFields({ ends: isOn ? 'on' : '' })}
      />
    </div>
  );
}

/** Tells the owner of a list that is under way what it has today, and whether an edit has changed that. */
function TodaysWord({ design, published, today }: EmbedFieldProps): VNode {
  const t = useMessages('wordleEmbed');
  const [before, now] = [published, design].map((one) => {
    const word = one && wordOfDay(one, today);
    return word && capitals(word);
  });
  const isChanged = published && wordleSnippet.isDailyList?.(published) && before !== now;
  const isUnderway = now && scheduleOf(design, today).firstDay < today;

  function change(): string | undefined {
    if (!before) return now && t.todayGains({ after: now });
    return now ? t.todayChanges({ before, after: now }) : t.todayLoses({ before });
  }

  return (
    <p role="status" class={isChanged ? 'report' : 'aside'}>
      {isChanged ? change() : isUnderway && t.running({ word: now })}
    </p>
  );
}

export function EmbedList(props: EmbedFieldProps): VNode {
  const { design, today, setFields } = props;
  const t = useMessages('wordleEmbed');
  const common = useMessages('pastedList');
  const messages = useAllMessages();
  const typed = useMessages('typedWord');
  const dates = new Intl.DateTimeFormat(useLocale(), {
    weekday: 'short',
    year: 'numeric',
    month: 'short',
    day: 'numeric',
  });
  const formatDate = (day: Day): string => dates.format(startOfDay(day));
  const list = listDesignOf(design);
  const { rows, clues, faults } = list;
  const schedule = scheduleOf(design, today);
  const isDaily = wordleSnippet.isDailyList?.(design);

  function explain(problem: RowProblem): string {
    if (problem.code === 'long-clue') return t.longClue({ problem: typed.captionProblem(problem) });
    return problem.code === 'second-clue'
      ? t.secondClue({ line: problem.line })
      : wordProblemText(messages, problem);
  }

  function summary(): string {
    if (!isDaily) return t.anyOrder({ count: rows.length });
    return design.fields.ends
      ? t.endsOn({ count: rows.length, date: formatDate(schedule.lastDay) })
      : t.startsOver({ count: rows.length, date: formatDate(schedule.dayOf(rows.length + 1)) });
  }

  return (
    <ListField
      design={design}
      label={t.list}
      help={t.listHelp}
      value={listTextIn(design.fields)}
      list={list}
      problems={[
        ...faults.map((fault) => t.faults[fault]),
        ...rows.flatMap(({ line, text, problem }) =>
          problem ? common.problem({ ...pastedLine(line, text), problem: explain(problem) }) : [],
        ),
      ]}
      fields={<ScheduleFields {...props} />}
      setFields={setFields}
      // The date is fixed with the words, or the list would start anew each day that it is opened.
      onInput={(text) => setFields({ list: text, start: design.fields.start || dateText(today) })}
    >
      <WordTable
        place={isDaily ? t.date : common.number}
        count={rows.length}
        rows={rows.slice(0, MOST_TABLE_ROWS).map(({ word, problem }, index) => {
          const day = schedule.dayOf(index + 1);
          return {
            place: isDaily ? formatDate(day) : String(index + 1),
            word: capitals(word),
            clue: clues.get(word) ?? '',
            isFaulty: !!problem,
            isToday: isDaily && day === today,
          };
        })}
      />
      {rows.length > 0 && <p class="aside">{summary()}</p>}
      {isDaily && !wordleSnippet.isFaulty(design) && <TodaysWord {...props} />}
    </ListField>
  );
}
