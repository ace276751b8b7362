import type { VNode } from 'preact';
import { type Day, startOfDay } from '../../lib/calendar/day.ts';
import { shownGroup } from '../../lib/models/friends.ts';
import { inLanguageText } from '../../lib/words/languages/wording.ts';
import { useApp } from '../app/context.ts';
import type { Daily } from '../app/hooks/use-dailies.ts';
import { lazy } from '../app/lazy.tsx';
import { useLocale, useMessages } from '../ui/use-messages.ts';
import './DailyCards.css';

const GroupCard = lazy(async () => (await import('../friends/GroupCard.tsx')).GroupCard);

const initialOf = (day: Day, locale: string | undefined): string =>
  new Date(startOfDay(day)).toLocaleDateString(locale, { weekday: 'narrow' });

function DailyCard({ daily, onPlay }: { daily: Daily; onPlay(): void }): VNode {
  const t = useMessages('today');
  const locale = useLocale();
  const { wallClock, messages } = useApp();
  const today = wallClock.today.value;
  const { name, colours, board, progress, detail, streak, week } = daily;

  function open(event: MouseEvent): void {
    daily.show();
    onPlay();
    // Enter must go to the game next, not to this button.
    if (event.detail > 0 && event.currentTarget instanceof HTMLElement) event.currentTarget.blur();
  }

  return (
    <button
      type="button"
      class="daily-card"
      style={{ '--won': colours.won, '--on-won': colours.text }}
      onClick={open}
    >
      <span class="small-board" style={{ '--columns': board.columns }}>
        {board.cells.map((background) => (
          <i style={{ background }} />
        ))}
      </span>
      <span class="about">
        <b>{t.puzzle({ game: name, number: today })}</b>{' '}
        {daily.needsLanguage && <em>{inLanguageText(messages, daily.language)} </em>}
        <span>{progress ?? t.ready}</span> <small>{detail?.()}</small>
      </span>{' '}
      <span class="streak">
        <b>{streak.toLocaleString(locale)}</b> {t.dayStreak}
      </span>
      <span class="spoken">
        {t.weekInWords({ won: week.filter(({ status }) => status === 'won').length })}
      </span>
      <span class="week" aria-hidden="true">
        {week.map(({ day, status }) => (
          <i key={day} class={status} data-initial={initialOf(day, locale)} />
        ))}
      </span>
    </button>
  );
}

export function DailyCards({ dailies, onPlay }: { dailies: Daily[]; onPlay(): void }): VNode {
  const t = useMessages('today');
  const groupId = shownGroup(useApp(), 'card').current.value;
  return (
    <section class="daily-cards" aria-label={t.dailies}>
      {dailies.map((daily) => (
        <DailyCard key={daily.id} daily={daily} onPlay={onPlay} />
      ))}
      {groupId && <GroupCard id={groupId} />}
    </section>
  );
}
