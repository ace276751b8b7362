import type { ComponentChildren, VNode } from 'preact';
import { bringIntoView } from './controls.tsx';
import './form.css';

type Props = { text: string | undefined; isGood?: boolean; children?: ComponentChildren };

/** How something that the player asked for went. It is read out, and scrolled into view. */
export function Report({ text, isGood, children }: Props): VNode {
  return (
    <div role="alert">
      {text && (
        <p key={text} class={`report ${isGood ? '' : 'failed'}`} ref={bringIntoView}>
          {text}
          {children && <> {children}</>}
        </p>
      )}
    </div>
  );
}
