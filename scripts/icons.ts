import { readFileSync } from 'node:fs';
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
await browser.close();
