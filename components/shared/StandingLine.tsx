import type { ComponentChildren, VNode } from 'preact';
import type { App } from './context.ts';

export type Line = [text: ComponentChildren, action?: string, onClick?: () => void];

/** The address bar has the focus on a new tab, and the page never takes it. */
export const focusHint = ({ host, presence }: App): Line | false =>
  host.surface === 'newtab' && !presence.isFocused.value && ['Click here or press Tab to play'];

export function StandingLine({ line: [text, action, onClick] }: { line: Line }): VNode {
  return (
    <>
      <span>{text}</span>{' '}
      {action && (
        <button type="button" class="link" onClick={onClick}>
          {action}
        </button>
      )}
    </>
  );
}
