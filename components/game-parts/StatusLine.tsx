import type { ComponentChildren, VNode } from 'preact';
import './StatusLine.css';

/** Keeps the room above the board for a game's status message, which loads after it. */
export function StatusLine({ children }: { children: ComponentChildren }): VNode {
  return <div class="status-line">{children}</div>;
}
