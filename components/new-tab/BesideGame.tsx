import type { RefObject, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { takeFirstTab } from '../../lib/models/daily/day-notes.ts';
import { shownGroup } from '../../lib/models/friends.ts';
import { useApp } from '../app/context.ts';
import type { Daily } from '../app/hooks/use-dailies.ts';
import { useDailies } from '../app/hooks/use-dailies.ts';
import { Clock } from './Clock.tsx';
import { DailyCards } from './DailyCards.tsx';
import { LinkGrid } from './LinkGrid.tsx';
import { useLinks } from './use-links.ts';
import './BesideGame.css';

type Props = { page: RefObject<HTMLElement | null>; onPlay(): void };

/** The day's first tab goes to the first open daily, of those that the player has been playing. */
function useFirstOpenDaily(dailies: Daily[] | 'loading'): void {
  const app = useApp();
  const isReady = dailies !== 'loading' && app.recordStore.isCurrent.value;
  useLayoutEffect(() => {
    if (dailies === 'loading' || !isReady || !takeFirstTab(app)) return;
    if (app.screen.peek()?.isUnderway?.peek() || app.asked.peek()) return;
    dailies
      .find(({ isClosed, week }) => !isClosed && week.some(({ status }) => status !== 'unplayed'))
      ?.show();
  }, [app, isReady]);
}

export function BesideGame({ page, onPlay }: Props): VNode | null {
  const dailies = useDailies();
  const links = useLinks();
  const hasGroupCard = !!shownGroup(useApp(), 'card').current.value;
  const count =
    dailies === 'loading' || links === 'loading'
      ? 0
      : dailies.length + links.links.dailies.value.length + Number(hasGroupCard);
  useFirstOpenDaily(dailies);
  useLayoutEffect(() => page.current?.style.setProperty('--cards', String(count)), [page, count]);
  // Everything appears together, so that a late part does not move the others.
  if (dailies === 'loading' || links === 'loading') return null;
  return (
    <>
      <Clock />
      <DailyCards dailies={dailies} page={links} onPlay={onPlay} />
      <LinkGrid {...links} />
    </>
  );
}
