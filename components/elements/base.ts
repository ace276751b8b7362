import { EVALUATIONS, type Evaluation } from '../../lib/wordle/evaluate.ts';

export const evaluationFrom = (text: string | undefined): Evaluation | undefined =>
  EVALUATIONS.find((evaluation) => evaluation === text);

/** An element's text without its white space. */
export const textOf = (element: Element): string => (element.textContent ?? '').replace(/\s/g, '');

export function reflect(element: Element, attribute: string, value: string | null): void {
  if (value === null || value === undefined) element.removeAttribute(attribute);
  else element.setAttribute(attribute, value);
}

/** Returns a function that gives an element its shadow root. All such roots share one sheet. */
export function shadowWith(css: string): (element: Element) => ShadowRoot {
  let sheet: CSSStyleSheet | undefined;
  return (element) => {
    // A constructed sheet passes a content security policy that refuses <style>.
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(css);
    }
    const root = element.attachShadow({ mode: 'open' });
    root.adoptedStyleSheets = [sheet];
    return root;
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
