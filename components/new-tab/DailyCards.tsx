import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { shownGroup } from '../../lib/models/friends.ts';
import { inLanguageText } from '../../lib/words/languages/wording.ts';
import { useApp } from '../app/context.ts';
import type { Daily } from '../app/hooks/use-dailies.ts';
import { lazy } from '../app/lazy.tsx';
import { useMessages } from '../ui/use-messages.ts';
import { StreakAndWeek, useTimeLeft } from './card-parts.tsx';
import { LinkCard } from './LinkCard.tsx';
import type { PageLinks } from './use-links.ts';
import './DailyCards.css';

const GroupCard = lazy(async () => (await import('../friends/GroupCard.tsx')).GroupCard);

function DailyCard({ daily, onPlay }: { daily: Daily; onPlay(): void }): VNode {
  const t = useMessages('today');
  const { wallClock, messages } = useApp();
  const today = wallClock.today.value;
  const { name, colours, board, progress, detail, streak, week, Action } = daily;
  const { day = today, length = 0 } = useMemo(() => daily.streaks().atStake, [daily]) ?? {};
  const isOfToday = day === today;
  const timeLeft = useTimeLeft(
    isOfToday && daily.isClosed ? 0 : length,
    isOfToday && daily.status === 'begun',
  );

  function open(event: MouseEvent): void {
    daily.show(day);
    onPlay();
    // Enter must go to the game next, not to this button.
    if (event.detail > 0 && event.currentTarget instanceof HTMLElement) event.currentTarget.blur();
  }

  return (
    <div class="card-place">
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
          <span>
            {isOfToday
              ? (progress ?? (!timeLeft && t.ready))
              : t.finishYesterday({ streak: length })}
          </span>{' '}
          {timeLeft || <small>{detail?.()}</small>}
        </span>{' '}
        <StreakAndWeek streak={streak} week={week} />
      </button>
      {Action && <Action look="link" />}
    </div>
  );
}

export function DailyCards({
  dailies,
  page,
  onPlay,
}: {
  dailies: Daily[];
  page: PageLinks;
  onPlay(): void;
}): VNode {
  const t = useMessages('today');
  const groupId = shownGroup(useApp(), 'card').current.value;
  return (
    <section class="daily-cards" aria-label={t.dailies}>
      {dailies.map((daily) => (
        <DailyCard key={daily.id} daily={daily} onPlay={onPlay} />
      ))}
      {page.links.dailies.value.map((daily) => (
        <LinkCard key={daily.id} daily={daily} {...page} />
      ))}
      {groupId && <GroupCard id={groupId} />}
    </section>
  );
}
