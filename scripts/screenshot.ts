import { mkdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { BRAND } from '../lib/brand.ts';
import { launch } from './browsers/launch.ts';
import { SCENES, type Scene } from './screenshot/scenes.ts';

type Size = { width: number; height: number; deviceScaleFactor?: number };

const STORE = '.output/store';
/** The sizes that Chrome's store asks for. Mozilla's takes them too. */
const LISTING = { width: 1280, height: 800 };
const PROMO = { width: 440, height: 280 };
const POPUP = { width: 400, height: 596 };
/** Until flips, toasts and confetti are over. */
const SETTLE_MS = 3500;
const TYPEFACE = readFileSync(
  'node_modules/@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2',
  'base64',
);

/** Plays a scene in the built extension, in a new profile, and gives its picture as HTML. */
async function shoot(
  { page: name, records, keys = '', button }: Scene,
  size: Size,
): Promise<string> {
  const browser = await launch('chrome');
  const origin = `chrome-extension://${await browser.installExtension(resolve('.output/chrome-mv3'))}`;
  const page = await browser.newPage();
  await page.setViewport({ ...size, deviceScaleFactor: 2 });
  await page.goto(`${origin}/icon.svg`);
  await page.evaluate(`chrome.storage.local.set(${JSON.stringify(records)})`);
  await page.goto(`${origin}/${name}.html`);
  await page.waitForSelector('.grid, .tiles');
  await page.keyboard.type(keys, { delay: 300 });
  await pause(SETTLE_MS);
  if (button) {
    await page.click(`::-p-aria(${button})`);
    await pause(SETTLE_MS);
  }
  const picture = await page.screenshot({ encoding: 'base64' });
  await browser.close();
  return `<img height="${size.height}" src="data:image/png;base64,${picture}">`;
}

async function draw(path: string, size: Size, html: string): Promise<void> {
  const browser = await launch('chrome');
  const page = await browser.newPage();
  await page.setViewport(size);
  await page.setContent(`<body style="margin: 0; display: flex; height: 100vh">${html}</body>`);
  await page.evaluate('document.fonts.ready');
  await page.screenshot({ path });
  await browser.close();
  console.log(path);
}

const onGreen = (html: string): string => `
  <style>
    @font-face { font-family: Figtree; font-weight: 300 900; src: url(data:font/woff2;base64,${TYPEFACE}) }
    img { border-radius: 20px; box-shadow: 0 24px 70px #0006; zoom: 1.15 }
  </style>
  <div style="flex: 1; display: flex; gap: 6vw; align-items: center; justify-content: center;
    background: linear-gradient(135deg, #14452a, #24733f); color: #fff;
    font: 700 56px / 1.15 Figtree; letter-spacing: -0.02em">${html}</div>`;

mkdirSync(STORE, { recursive: true });
for (const [index, [name, scene]] of Object.entries(SCENES).entries()) {
  const html =
    scene.page === 'popup'
      ? onGreen(
          `<p style="width: 540px; text-wrap: balance">${scene.caption.replaceAll('. ', '.<br>')}</p>${await shoot(scene, POPUP)}`,
        )
      : await shoot(scene, LISTING);
  await draw(`${STORE}/${index + 1}-${name}.png`, LISTING, html);
}

const logo = `<div style="display: grid; width: 64px; padding: 14px; border-radius: 20px; background: #f6f5f2">${readFileSync('public/icon.svg')}</div>`;
await draw(`${STORE}/promo.png`, PROMO, onGreen(logo + BRAND.product));

const forReadme = [
  await shoot(SCENES['new-tab'], { ...POPUP, width: 1160 }),
  await shoot(SCENES.quartiles, POPUP),
];
await draw(
  'docs/images/screenshot.png',
  { ...POPUP, width: 1560, deviceScaleFactor: 1.5 },
  forReadme.join(''),
);
