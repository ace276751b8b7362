import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Quartiles } from '../../../lib/games/quartiles/model/play.ts';
import { useMessages } from '../../ui/use-messages.ts';

/** Tells a screen reader that the tiles have moved. */
export function Announcer({ rearranged }: Pick<Quartiles, 'rearranged'>): VNode {
  const t = useMessages('quartilesStatus');
  const latest = rearranged.value;
  const fromBefore = useRef(latest).current;
  return (
    <div class="spoken" aria-live="polite">
      {/* A new element each time, so that a second shuffle is read out too. */}
      {latest && latest !== fromBefore && <p key={latest}>{t.rearranged[latest.how]}</p>}
    </div>
  );
}
