import type { VNode } from 'preact';
import { BRAND } from '../../../lib/brand.ts';
import { useApp } from '../../shared/context.ts';
import { Group, Line } from '../../shared/controls.tsx';
import { useMessages } from '../../shared/use-messages.ts';

/** How much of the site works offline. */
export function OfflineSetting(): VNode | undefined {
  const t = useMessages('offline');
  const state = useApp().host.offline?.value;
  return (
    state && (
      <Group title={t.heading}>
        <Line
          name={t.states[state].name}
          note={state === 'games' ? t.states.games.note(BRAND.games) : t.states[state].note}
        >
          {null}
        </Line>
      </Group>
    )
  );
}
