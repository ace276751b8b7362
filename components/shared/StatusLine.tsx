import type { ComponentChildren, VNode } from 'preact';
import { type App, useApp } from './context.ts';
import './StatusLine.css';

export type Line = [text: ComponentChildren, action?: string, onClick?: () => void];

/** The address bar has the focus on a new tab, and the page never takes it. */
export const focusHint = ({ host, presence }: App): Line | false =>
  host.surface === 'newtab' && !presence.isFocused.value && ['Click here or press Tab to play'];

const bringIntoView = (toast: HTMLElement | null): void =>
  toast?.scrollIntoView({ block: 'nearest' });

/** One line above the board, for a passing message or else a standing one. */
export function StatusLine({ line: [text, action, onClick] }: { line: Line }): VNode {
  const message = useApp().toast.message.value;
  return (
    <div class="status-line">
      <p role="status">
        {text}{' '}
        {action && (
          <button type="button" class="link" onClick={onClick}>
            {action}
          </button>
        )}
      </p>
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
