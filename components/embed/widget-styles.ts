import { forAllMedia } from '../elements/base.ts';

const waiting: string[] = [];
let sheet: CSSStyleSheet | undefined;

/**
 * The package's build turns each import of a CSS file into a call of this.
 *
 * @public
 */
export function addStyles(css: string): void {
  // One rule that holds the file, so that the sheet grows without being parsed again.
  if (sheet) sheet.insertRule(forAllMedia(css), sheet.cssRules.length);
  else waiting.push(css);
}

/** The styles of every view that has loaded. A constructed sheet passes a policy that refuses <style>. */
export function widgetSheet(): CSSStyleSheet {
  try {
    // Registered, it is inherited as a length. `@property` does nothing in a shadow root.
    CSS.registerProperty({
      name: '--tb-px',
      syntax: '<length>',
      inherits: true,
      initialValue: '0',
    });
  } catch {
    // Another widget has done so.
  }
  sheet ??= new CSSStyleSheet();
  for (const css of waiting.splice(0)) addStyles(css);
  return sheet;
}
