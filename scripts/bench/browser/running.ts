import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from 'puppeteer-core';
import { quantile } from '../measure.ts';
import { type Lab, numbersFrom } from './lab.ts';

/** Until a page has nothing left to load or to store. */
export const SETTLE_MS = 2500;

/** For each key: the frames that went by without its letter, and the time to the end of the frame with it. */
const WATCH_KEYS = `
  window.missed = [];
  window.delays = [];
  const shown = () => [...document.querySelector('[current]').shadowRoot.querySelectorAll('wordle-tile')]
    .map((tile) => tile.shadowRoot.firstChild.textContent).join('');
  addEventListener('keydown', ({ timeStamp }) => {
    const before = shown();
    const look = (frames) => requestAnimationFrame(() => {
      if (shown() === before) return look(frames + 1);
      missed.push(frames);
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => delays.push(performance.now() - timeStamp);
      port2.postMessage(0);
    });
    look(0);
  }, true);`;

export type KeyTimes = { late: number; median: number; worst: number };

export async function measureKeys(lab: Lab, path: string, slowdown: number): Promise<KeyTimes> {
  const page = await lab.open(path, { slowdown });
  await pause(SETTLE_MS);
  await page.evaluate(WATCH_KEYS);
  for (let round = 0; round < 20; round++) {
    for (const key of ['a', 'Backspace'] as const) {
      await page.keyboard.press(key);
      await pause(150);
    }
  }
  const [missed, delays] = [await numbersFrom(page, 'missed'), await numbersFrom(page, 'delays')];
  await page.close();
  return {
    late: missed.filter(Boolean).length,
    median: quantile(delays, 0.5),
    worst: quantile(delays, 0.95),
  };
}

/** Megabytes in use once the page has been typed on and its garbage collected. */
export async function measureHeap(lab: Lab, path: string): Promise<number> {
  const devtools = await lab.openUntouched(path);
  await pause(SETTLE_MS);
  for (const key of [...'raise', 'Enter']) {
    await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', key });
    await pause(100);
  }
  await pause(SETTLE_MS);
  for (const _ of [1, 2, 3]) await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  await devtools.send('Page.close');
  return usedSize / 1e6;
}

/** Notes each call of a timer, and of a listener to the store. */
const WATCH_WAKES = `
  document.hasFocus = () => false;
  window.wakes = [];
  const { onChanged } = chrome.storage.local;
  const counted = new Map();
  for (const name of ['addListener', 'removeListener']) {
    const change = onChanged[name].bind(onChanged);
    onChanged[name] = (call) => {
      if (!counted.has(call)) counted.set(call, (...args) => (wakes.push(performance.now()), call(...args)));
      change(counted.get(call));
    };
  }
  for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame', 'requestIdleCallback']) {
    const start = window[name];
    window[name] = (call, ...rest) => start((...args) => (wakes.push(performance.now()), call(...args)), ...rest);
  }`;

/** Keys on one of many open pages, and how often they woke the hidden ones. */
export async function measureKeysAmong(
  lab: Lab,
  path: string,
  count: number,
): Promise<KeyTimes & { wakes: number }> {
  const hidden: Page[] = [];
  while (hidden.length < count - 1) {
    hidden.push(await lab.open(path, { before: WATCH_WAKES }));
    await hidden.at(-1)?.waitForSelector('.clock');
  }
  const cover = await lab.open('licenses/word-list.txt');
  await pause(SETTLE_MS);
  for (const page of hidden) await page.evaluate('wakes.length = 0');
  const times = await measureKeys(lab, path, 1);
  const wakes = await Promise.all(hidden.map((page) => numbersFrom(page, 'wakes')));
  for (const page of [...hidden, cover]) await page.close();
  return { ...times, wakes: wakes.flat().length };
}

/** How often a visible page without the focus wakes in a minute. */
export async function measureWakes(lab: Lab, path: string): Promise<number> {
  const page = await lab.open(path, { before: WATCH_WAKES });
  await pause(SETTLE_MS);
  await page.evaluate('wakes.length = 0');
  await pause(60_000);
  const wakes = await numbersFrom(page, 'wakes');
  await page.close();
  return wakes.length;
}
