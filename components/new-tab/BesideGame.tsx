import type { RefObject, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { shownGroup } from '../../lib/models/friends.ts';
import { useApp } from '../app/context.ts';
import { useDailies } from '../app/hooks/use-dailies.ts';
import { Clock } from './Clock.tsx';
import { DailyCards } from './DailyCards.tsx';
import { LinkGrid } from './LinkGrid.tsx';
import { useLinks } from './use-links.ts';
import './BesideGame.css';

type Props = { page: RefObject<HTMLElement | null>; onPlay(): void };

export function BesideGame({ page, onPlay }: Props): VNode | null {
  const dailies = useDailies();
  const links = useLinks();
  const hasGroupCard = !!shownGroup(useApp(), 'card').current.value;
  const count = dailies === 'loading' ? 0 : dailies.length + Number(hasGroupCard);
  useLayoutEffect(() => page.current?.style.setProperty('--cards', String(count)), [page, count]);
  // Everything appears together, so that a late part does not move the others.
  if (dailies === 'loading' || links === 'loading') return null;
  return (
    <>
      <Clock />
      <DailyCards dailies={dailies} onPlay={onPlay} />
      <LinkGrid {...links} />
    </>
  );
}
