import { expect } from 'vitest';

/**
 * Notes what a screen reader would say unasked: text that appears in a live region that was already
 * there, and is not behind a dialog. The returned function waits until something has been said.
 */
export async function listen(page) {
  await page.evaluate(() => {
    const LIVE = '[role=alert], [role=status], [role=log], [aria-live]';
    window.said = [];
    new MutationObserver((changes) => {
      const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
      for (const { target, addedNodes, type } of changes) {
        const parent = type === 'characterData' ? target.parentElement : target;
        if (!parent?.closest(LIVE) || (dialog && !dialog.contains(parent))) continue;
        said.push(
          ...[...(type === 'characterData' ? [target] : addedNodes)].map(
            (node) => node.textContent,
          ),
        );
      }
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  return (words) =>
    expect
      .poll(() => page.evaluate(() => said))
      .toContainEqual(
        typeof words === 'string' ? expect.stringContaining(words) : expect.stringMatching(words),
      );
}

/** The name of what has the focus. */
export const focused = (page) =>
  page.evaluate(() => {
    const element = document.activeElement;
    if (element === document.body) return 'body';
    return (element.ariaLabel ?? element.labels?.[0]?.textContent ?? element.textContent).trim();
  });

/** Presses Tab, or Shift+Tab, until the control of this name has the focus and shows it. */
export async function tabTo(page, name, { backward = false } = {}) {
  const passed = [];
  for (let presses = 0; presses < 80; presses++) {
    passed.push(await focused(page));
    if (typeof name === 'string' ? passed.at(-1) === name : name.test(passed.at(-1))) {
      const hasRing = () =>
        [document.activeElement, document.activeElement.parentElement].some(
          (one) => getComputedStyle(one).outlineStyle !== 'none',
        );
      return expect(await page.evaluate(hasRing), `the focus ring of ${name}`).toBe(true);
    }
    if (backward) await page.keyboard.down('Shift');
    await page.keyboard.press('Tab');
    if (backward) await page.keyboard.up('Shift');
  }
  throw new Error(`Tab never reached ${name}. It passed ${passed.join(' | ')}`);
}

/** Waits for a control to exist, reaches it with Tab, and presses Enter. */
export async function press(page, name, options) {
  const [source, isPattern] = typeof name === 'string' ? [name, false] : [name.source, true];
  await page.waitForFunction(
    (wanted, isRegExp) =>
      [
        ...([...document.querySelectorAll('dialog[open]')].at(-1) ?? document).querySelectorAll(
          'button',
        ),
      ]
        .map((button) => (button.ariaLabel ?? button.textContent).trim())
        .some((label) => (isRegExp ? RegExp(wanted).test(label) : label === wanted)),
    {},
    source,
    isPattern,
  );
  await tabTo(page, name, options);
  await page.keyboard.press('Enter');
}
