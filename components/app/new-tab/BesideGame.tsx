import type { VNode } from 'preact';
import { useDailies } from '../../shared/use-dailies.ts';
import { Clock } from './Clock.tsx';
import { DailyCards } from './DailyCards.tsx';
import { LinkGrid } from './LinkGrid.tsx';
import { useLinks } from './use-links.ts';
import './BesideGame.css';

export function BesideGame({ onPlay }: { onPlay(): void }): VNode | null {
  const dailies = useDailies();
  const links = useLinks();
  // All at once, so that none of it pushes the rest about.
  if (dailies === 'loading' || links === 'loading') return null;
  return (
    <>
      <Clock />
      <DailyCards dailies={dailies} onPlay={onPlay} />
      <LinkGrid {...links} />
    </>
  );
}
