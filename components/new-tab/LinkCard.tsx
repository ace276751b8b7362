import { Check } from 'lucide';
import type { VNode } from 'preact';
import type { LinkDaily } from '../../lib/links/dailies.ts';
import { IconButton } from '../ui/Icon.tsx';
import { useMessages } from '../ui/use-messages.ts';
import { StreakAndWeek, useTimeLeft } from './card-parts.tsx';
import { SiteMark } from './SiteMark.tsx';
import type { PageLinks } from './use-links.ts';
import { ticksOnOpening } from './use-links.ts';

export function LinkCard({ daily, links, icons }: PageLinks & { daily: LinkDaily }): VNode {
  const t = useMessages('today');
  const { id, url, name, isTicked, streak, week } = daily;
  const timeLeft = useTimeLeft(isTicked ? 0 : streak, false);
  return (
    <div class="card-place">
      <a class="daily-card link-card" href={url} {...ticksOnOpening(links, id)}>
        <SiteMark site={daily} icons={icons} />
        <span class="about">
          <b dir="auto">{name}</b> {timeLeft || <span>{isTicked ? t.ticked : t.notTicked}</span>}
        </span>{' '}
        <StreakAndWeek streak={streak} week={week} />
      </a>
      <IconButton
        shape={Check}
        label={t.tick({ name })}
        aria-pressed={isTicked}
        onClick={() => links.tick(id, !isTicked)}
      />
    </div>
  );
}
