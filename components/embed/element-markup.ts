import { isOff } from '../../lib/embed/attributes.ts';
import type { Markup } from '../../lib/embed/markup.ts';

/** Gives an element these attributes and styles, and no others. */
export function applyMarkup(element: HTMLElement, { attributes, styles }: Markup): void {
  for (const name of element.getAttributeNames())
    if (!(name in attributes)) element.removeAttribute(name);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  // A content security policy may refuse a `style` attribute, but never `setProperty`.
  for (const [name, value] of Object.entries(styles)) element.style.setProperty(name, value);
}

/** The first element with one of these tags in a piece of HTML. Nothing in it is run or fetched. */
export function markupIn(html: string, tags: readonly string[]): Markup | undefined {
  const template = Object.assign(document.createElement('template'), { innerHTML: html });
  const element = template.content.querySelector<HTMLElement>(tags.join());
  if (!element) return;
  const given = [...element.attributes].filter(
    ({ name, value }) => name !== 'style' && !isOff(name, value),
  );
  return {
    tag: element.localName,
    attributes: Object.fromEntries(given.map(({ name, value }) => [name, value])),
    styles: Object.fromEntries(
      [...element.style].map((name) => [name, element.style.getPropertyValue(name)]),
    ),
  };
}
