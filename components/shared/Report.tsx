import type { VNode } from 'preact';
import { bringIntoView } from './refs.ts';
import './form.css';

/** How something that the player asked for went. It is read out, and scrolled into view. */
export function Report({ text, isGood }: { text: string | undefined; isGood?: boolean }): VNode {
  return (
    <div role="alert">
      {text && (
        <p key={text} class={`report ${isGood ? '' : 'failed'}`} ref={bringIntoView}>
          {text}
        </p>
      )}
    </div>
  );
}
