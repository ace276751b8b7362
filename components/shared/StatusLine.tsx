import type { ComponentChildren, VNode } from 'preact';
import { useApp } from './context.ts';
import { bringIntoView } from './refs.ts';
import './StatusLine.css';

/** One line above the board, for a toast or else the game's status message. */
export function StatusLine({ children }: { children: ComponentChildren }): VNode {
  const message = useApp().toast.message.value;
  return (
    <div class="status-line">
      <p role="status">{children}</p>
      <div role="alert">
        {message && (
          <p key={message.serial} class="toast" ref={bringIntoView}>
            {message.text}
          </p>
        )}
      </div>
    </div>
  );
}
