import type { VNode } from 'preact';
import { BRAND } from '../../../lib/brand.ts';
import { Group, Line } from '../../ui/controls.tsx';
import { useMessages } from '../../ui/use-messages.ts';
import { useApp } from '../context.ts';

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
