import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Markup } from '../../lib/widget/snippet.ts';

type Props = { markup: Markup; onProblem(message: string): void };

/** The element as the snippet would make it, except that it saves nothing. */
export function Preview({ markup, onProblem }: Props): VNode {
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!stage.current) return;
    const shown = stage.current.querySelector<HTMLElement>(markup.tag);
    const game = shown ?? stage.current.ownerDocument.createElement(markup.tag);
    const wanted = new Map([...markup.attributes, ['no-storage', '']]);
    for (const name of game.getAttributeNames()) if (!wanted.has(name)) game.removeAttribute(name);
    for (const [name, value] of wanted) {
      // A content security policy may refuse the attribute, and never refuses this.
      if (name === 'style') game.style.cssText = value;
      else game.setAttribute(name, value);
    }
    if (shown) return;
    game.addEventListener('error', ({ message }) => onProblem(message));
    game.addEventListener('ready', () => onProblem(''));
    stage.current.replaceChildren(game);
  }, [markup, onProblem]);
  return <div ref={stage} class="preview" />;
}
