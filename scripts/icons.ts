import { readFileSync } from 'node:fs';
import { CLASSIC } from '../lib/tiles.ts';
import { launch } from './browsers/launch.ts';

const svg = readFileSync('public/icon.svg', 'utf8');
const browser = await launch('chrome');
const page = await browser.newPage();
await page.setContent(`<body style="margin: 0; display: grid">${svg}</body>`);
for (const size of [16, 32, 48, 96, 128]) {
  await page.setViewport({ width: size, height: size });
  await page.screenshot({ path: `public/icon/${size}.png`, omitBackground: true });
}

// A home screen may cut an icon to a circle, so these keep to the middle of a filled square.
await page.setContent(
  `<body style="margin: 0; padding: 22vw; display: grid; background: #f6f5f2">${svg}</body>`,
);
for (const size of [192, 512]) {
  await page.setViewport({ width: size, height: size });
  await page.screenshot({ path: `entrypoints/web/icons/app-icon-${size}.png` });
}

// What a chat shows beside a link. It has no letters, so it spoils nothing and suits any language.
const ROWS = ['apaap', 'cpaca', 'ccccc'];
const COLOURS: Record<string, string> = {
  c: CLASSIC.correct,
  p: CLASSIC.present,
  a: CLASSIC.absent,
};
const tiles = [...ROWS.join('')].map(
  (state) => `<i style="height: 104px; border-radius: 22px; background: ${COLOURS[state]}"></i>`,
);
await page.setViewport({ width: 1200, height: 630 });
await page.setContent(
  `<body style="margin: 0; height: 100vh; display: grid; place-content: center; gap: 14px; grid-template-columns: repeat(5, 104px); background: #f6f5f2">${tiles.join('')}</body>`,
);
await page.screenshot({ path: 'entrypoints/web/preview.png' });
await browser.close();
