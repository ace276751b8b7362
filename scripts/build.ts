import { build as buildWithWxt } from 'wxt';
import { buildPackage } from './build/package.ts';
import { buildSite } from './build/site.ts';

// WXT lists every file that it writes. Only its warnings and errors are of use here.
const quiet = (): void => {};
const logger = {
  ...console,
  debug: quiet,
  log: quiet,
  info: quiet,
  success: quiet,
  fatal: console.error,
  level: 1,
};

for (const browser of ['chrome', 'firefox']) await buildWithWxt({ browser, logger });
await buildPackage();
await buildSite();
console.log('Built .output/chrome-mv3, .output/firefox-mv3, .output/web and dist.');
