import { resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from 'puppeteer-core';
import { quartilesOf } from '../lib/quartiles/puzzle.ts';
import { loadThemes } from '../lib/quartiles/shelf.ts';
import { newGame } from '../lib/wordle/game.ts';
import { launch } from './browsers/launch.ts';

/** Until flips, toasts and confetti are over. */
const SETTLE_MS = 3500;

const browser = await launch('chrome');
const id = await browser.installExtension(resolve('.output/chrome-mv3'));

async function shoot(path: string, width: number, records: object, keys: string): Promise<string> {
  const page: Page = await browser.newPage();
  await page.setViewport({ width, height: 596, deviceScaleFactor: 1.5 });
  await page.goto(`chrome-extension://${id}/${path}`);
  await page.evaluate(`chrome.storage.local.set(${JSON.stringify(records)})`);
  await pause(1000);
  await page.keyboard.type(keys, { delay: 300 });
  await pause(SETTLE_MS);
  return `<img height="596" src="data:image/png;base64,${await page.screenshot({ encoding: 'base64' })}">`;
}

// Neither picture gives a daily away.
const wordle = { 'wordle-unlimited.1': { round: 1, decks: {}, game: newGame('plant', false) } };
const quartiles = {
  'game.1': 'quartiles',
  'setting.1.theme': { value: 'dark', stamp: 1 },
  'quartiles-place.1': { mode: 'theme', id: 'cosmos', setOn: 1, chosen: true },
};
const [, found = '', begun = ''] = quartilesOf((await loadThemes()).get('cosmos')?.tiles ?? []);
const images = [
  await shoot('newtab.html', 1000, wordle, 'raise\nchalk\npla'),
  await shoot('popup.html', 400, quartiles, `${found}\n${begun.slice(0, 7)}`),
];

const sheet = await browser.newPage();
await sheet.setViewport({ width: 1400, height: 596, deviceScaleFactor: 1.5 });
await sheet.setContent(`<body style="margin: 0; display: flex">${images.join('')}</body>`);
await sheet.screenshot({ path: 'docs/images/screenshot.png' });
await browser.close();
