import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { elementsSize, firstScreenSize, widgetSize } from '../../scripts/build/sizes.ts';

const pages = ['chrome-mv3', 'firefox-mv3'].flatMap((build) =>
  ['popup.html', 'newtab.html', 'play.html'].map((page) => [build, page]),
);

test.each([
  ...pages,
  ['chrome-mv3-popup', 'popup.html'],
  ['firefox-mv3-popup', 'popup.html'],
  ['web', 'index.html'],
])('%s/%s shows its board on at most 30 kB of gzipped JS and CSS', (build, page) => {
  expect(firstScreenSize(build, page)).toBeLessThanOrEqual(30_000);
});

test('so does the widget', () => {
  expect(widgetSize()).toBeLessThanOrEqual(30_000);
});

test('tilebreak/elements stands alone, and is at most 3 kB gzipped', () => {
  expect(readFileSync('dist/elements.js', 'utf8')).not.toMatch(/\bimport\b/);
  expect(elementsSize()).toBeLessThanOrEqual(3000);
});
