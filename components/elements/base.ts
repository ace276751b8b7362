import { EVALUATIONS, type Evaluation } from '../../lib/tiles.ts';

/** `HTMLElement`, or on a server something that can be extended in its place. */
export const BaseElement: typeof HTMLElement = globalThis.HTMLElement ?? Object;

export const evaluationFrom = (text: string | undefined): Evaluation | undefined =>
  EVALUATIONS.find((evaluation) => evaluation === text);

/** An element's text without its white space. */
export const textOf = (element: Element): string => (element.textContent ?? '').replace(/\s/g, '');

export function reflect(element: Element, attribute: string, value: string | null): void {
  if (value === null || value === undefined) element.removeAttribute(attribute);
  else element.setAttribute(attribute, value);
}

/**
 * Wraps styles in a media rule that always applies. Dark Reader takes it for a print rule and
 * leaves it alone. Otherwise it recolours a tile and its letter separately, down to a contrast of
 * 1.4.
 */
export const forAllMedia = (css: string): string => `@media print,only screen{${css}}`;

/**
 * Returns a function that styles a shadow root. A constructed sheet passes a content security
 * policy that refuses <style>, but works only in the document that it was made for.
 */
export function styler(css: string): (root: ShadowRoot) => void {
  const sheets = new WeakMap<Document, CSSStyleSheet>();
  return (root) => {
    const { ownerDocument } = root;
    const sheet =
      sheets.get(ownerDocument) ?? new (ownerDocument.defaultView ?? self).CSSStyleSheet();
    if (!sheets.has(ownerDocument)) sheet.replaceSync(forAllMedia(css));
    sheets.set(ownerDocument, sheet);
    if (ownerDocument.defaultView) root.adoptedStyleSheets = [sheet];
  };
}

export function observeText(element: Element, onChange: () => void): MutationObserver {
  const observer = new MutationObserver(onChange);
  observer.observe(element, { childList: true, characterData: true, subtree: true });
  return observer;
}

/** A property set before the element was defined hides the class's accessor. Sets it again. */
export function adoptEarlyProperties(element: Element, names: string[]): void {
  for (const name of Object.keys(element).filter((key) => names.includes(key))) {
    const value: unknown = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    try {
      Reflect.set(element, name, value);
    } catch (error) {
      // One bad value must not keep the others from taking effect.
      reportError(error);
    }
  }
}

/** Does nothing on a server, or if the name is taken. */
export function define(name: string, element: CustomElementConstructor): void {
  if (globalThis.customElements && !customElements.get(name)) customElements.define(name, element);
}
