import type { VNode } from 'preact';
import { offlineMessages } from '../../../lib/messages/en/offline.ts';
import { useApp } from '../../shared/context.ts';
import { Group, Line } from '../../shared/controls.tsx';
import { useMessages } from '../../shared/use-messages.ts';

/** How much of the site works offline. */
export function OfflineSetting(): VNode | undefined {
  const t = useMessages(offlineMessages);
  const state = useApp().host.offline?.value;
  return (
    state && (
      <Group title={t.heading}>
        <Line {...t.states[state]}>{null}</Line>
      </Group>
    )
  );
}
