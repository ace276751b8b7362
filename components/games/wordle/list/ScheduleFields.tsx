import { X } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SCHOOL_DAYS } from '../../../../lib/embed/schedule.ts';
import { planOf } from '../../../../lib/games/wordle/rules/list-plan.ts';
import { dateText } from '../../../../lib/games/wordle/rules/schedule-options.ts';
import type { EmbedFieldProps } from '../../../embed/embed-form.ts';
import { Confirm } from '../../../ui/Confirm.tsx';
import { onSingleClick, Switch } from '../../../ui/controls.tsx';
import { IconButton } from '../../../ui/Icon.tsx';
import { useMessages } from '../../../ui/use-messages.ts';

type Span = [first: string, last: string];

const spansIn = (text = ''): Span[] =>
  (text.match(/[^\s,]+/g) ?? []).map((span) => {
    const [first = '', last = first] = span.split('/');
    return [first, last];
  });

function Holidays({ design, today, setFields }: EmbedFieldProps): VNode {
  const t = useMessages('wordleEmbed');
  const spans = spansIn(design.fields.daysOff);
  const set = (all: Span[]): void =>
    setFields({ daysOff: all.map((span) => span.join('/')).join(' ') });

  const dateField = (
    label: string,
    value: string,
    onPick: (date: string) => void,
    onBlur?: () => void,
  ): VNode => (
    <label>
      {label}
      <input
        type="date"
        max="9999-12-31"
        value={value}
        onChange={(event) => onPick(event.currentTarget.value)}
        onBlur={onBlur}
      />
    </label>
  );

  return (
    <div class="setting">
      <div>
        {t.holidays}
        <small>{t.holidaysNote}</small>
      </div>
      <button
        type="button"
        class="button"
        onClick={onSingleClick(() => set([...spans, [dateText(today + 1), dateText(today + 1)]]))}
      >
        {t.addHoliday}
      </button>
      {spans.map(([first, last], at) => (
        <div class="holiday">
          {dateField(
            t.from,
            first,
            (date) => set(spans.with(at, [date, last])),
            // Not before, since a date that is half typed passes through other dates.
            () => last < first && set(spans.with(at, [first, first])),
          )}
          {dateField(t.until, last, (date) => set(spans.with(at, [first, date])))}
          <IconButton
            shape={X}
            label={t.removeHoliday({ number: at + 1 })}
            onClick={() => set(spans.toSpliced(at, 1))}
          />
        </div>
      ))}
    </div>
  );
}

export function ScheduleFields(props: EmbedFieldProps): VNode {
  const { design, today, setFields } = props;
  const { fields } = design;
  const t = useMessages('wordleEmbed');
  const { given, hasPast, order } = planOf(design, today);
  const [isAsking, setAsking] = useState(false);
  const startAgain = (): void =>
    props.change({
      fields: { ...fields, start: dateText(today) },
      table: design.table && { ...design.table, handedOut: undefined },
    });
  const schoolDays = SCHOOL_DAYS.join(' ');
  return (
    <div class="form">
      <div class="list-schedule">
        <div>
          <label class="setting">
            <span>
              {t.start}
              {hasPast && <small>{t.hasBegun}</small>}
            </span>
            <input
              type="date"
              min={given && !hasPast ? dateText(today) : undefined}
              max="9999-12-31"
              disabled={hasPast}
              value={hasPast ? dateText(order.start) : (fields.start ?? dateText(today))}
              onInput={(event) => setFields({ start: event.currentTarget.value })}
            />
          </label>
          {hasPast && (
            <button type="button" class="link start-again" onClick={() => setAsking(true)}>
              {t.startAgain}
            </button>
          )}
          {isAsking && (
            <Confirm
              title={t.startAgainTitle}
              action={t.confirmStartAgain}
              onConfirm={startAgain}
              onClose={() => setAsking(false)}
            >
              <p>{t.startAgainWarning}</p>
            </Confirm>
          )}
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
        <Holidays {...props} />
      </div>
    </div>
  );
}
