import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { firstScreenFiles } from '../support/first-screen.ts';

const pages = ['chrome-mv3', 'firefox-mv3'].flatMap((build) =>
  ['popup.html', 'newtab.html', 'play.html'].map((page) => [build, page]),
);

test.each([...pages, ['web', 'index.html']])(
  '%s/%s shows its board on at most 30 kB of gzipped JS and CSS',
  (build, page) => {
    const sizes = firstScreenFiles(build, page).map((file) => gzipSync(readFileSync(file)).length);
    const total = sizes.reduce((sum, size) => sum + size);
    console.log(`${build}/${page}: ${total} bytes`);
    expect(total).toBeLessThanOrEqual(30_000);
  },
);
