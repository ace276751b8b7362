import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Markup } from '../../lib/embed/markup.ts';
import { applyMarkup } from './element-markup.ts';

/** The element as the snippet would make it, except that it saves nothing. */
export function Preview({ markup }: { markup: Markup }): VNode {
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!stage.current) return;
    const shown = stage.current.querySelector<HTMLElement>(markup.tag);
    const game = shown ?? stage.current.ownerDocument.createElement(markup.tag);
    // Without an id or a class of the owner's, which could mean something on this page.
    const { id: _id, class: _class, ...attributes } = markup.attributes;
    applyMarkup(game, { ...markup, attributes: { ...attributes, 'no-storage': '' } });
    if (!shown) stage.current.replaceChildren(game);
  }, [markup]);
  return <div ref={stage} class="preview" />;
}
