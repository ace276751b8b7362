import { resolve } from 'node:path';
import { until } from './browser.ts';

const MARKS = { correct: 'G', present: 'Y', absent: '.' };

/** Each row that has letters: "crane" while it is typed, "crane .GY.." once it is checked. */
export async function board(page, widget) {
  const rows = await page.$$eval(`${widget ? `${widget} >>> ` : ''}.grid wordle-row`, (all) =>
    all.map((row) => [row.textContent, row.getAttribute('evaluations')]),
  );
  const marks = (evaluations) => evaluations.replace(/(\w+) ?/g, (_, word) => MARKS[word]);
  return rows
    .filter(([letters]) => letters)
    .map(([letters, evaluations]) => (evaluations ? `${letters} ${marks(evaluations)}` : letters));
}

export async function guess(page, ...words) {
  for (const word of words) {
    await page.keyboard.type(word);
    await page.keyboard.press('Enter');
  }
}

/** Presses keys by what they type, such as ñ or Dead, which the usual keyboard of a test lacks. */
export async function pressKeys(page, browserName, ...keys) {
  const devtools = browserName === 'chrome' && (await page.createCDPSession());
  for (const key of keys) {
    if (!devtools) await page.keyboard.press(key);
    else
      for (const type of ['keyDown', 'keyUp'])
        await devtools.send('Input.dispatchKeyEvent', { type, key });
  }
}

/** Runs in the page, and gives the middle of a control once its dialog or card has slid in. */
function aimAt(name, widget) {
  const root = widget ? document.querySelector(widget).shadowRoot : document;
  const scope = [...root.querySelectorAll('dialog[open]')].at(-1) ?? root;
  const control = [...scope.querySelectorAll('button')]
    .filter((one) => one.checkVisibility())
    .find((one) =>
      [one.getAttribute('aria-label'), one.textContent, one.labels[0]?.textContent].some((text) =>
        text?.trim().startsWith(name),
      ),
    );
  if (!control || control.closest('dialog, .result')?.getAnimations().length) return;

  const note = (event) => {
    window.wasMissed = !event.composedPath().includes(control);
  };
  addEventListener('pointerdown', note, { capture: true, once: true });
  control.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Clicks once, with the real mouse, the control of that name in the open dialog or else the page or widget. */
export async function click(page, name, widget) {
  const point = await until(() => page.evaluate(aimAt, name, widget), `the control “${name}”`);
  await page.mouse.click(...point);
  // A click that lands may close the page, or leave it.
  if (await page.evaluate(() => window.wasMissed).catch(() => false))
    throw new Error(`The control “${name}” moved from under the mouse, or is covered`);
}

/** Moves the page's clock past the second in which a result ignores Enter. */
export const outwaitResult = (page) =>
  page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 1100;
  });

export const text = (page, selector = 'body') =>
  page.evaluate((query) => document.querySelector(query)?.textContent ?? '', selector);

export const see = (page, words, selector) =>
  until(async () => (await text(page, selector)).includes(words), `the words “${words}”`);

export async function closeDialog(page) {
  await click(page, 'Close');
  await until(() => page.evaluate(() => !document.querySelector('dialog')));
}

/** Opens the dialog for shared links from Settings, and enters this text. */
export async function enterLink(page, link) {
  await click(page, 'Settings');
  await click(page, 'Open a link');
  await see(page, 'someone shared');
  await guess(page, link);
}

export async function importFile(page, path) {
  await see(page, 'Choose a file');
  await (await page.$('.import [type=file]')).uploadFile(resolve(path));
}

/** Clicks a control, and gives the text that it copies. */
export async function copiedBy(page, name, widget) {
  await page.evaluate(() => {
    window.copied = undefined;
    navigator.clipboard.writeText = async (copied) => Object.assign(window, { copied });
  });
  await click(page, name, widget);
  return until(() => page.evaluate(() => window.copied));
}
