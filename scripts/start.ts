import { preview } from 'vite';
import { messageOf } from '../lib/storage/store.ts';
import { openWithExtension, usableBrowsers } from './browsers/open.ts';

const BY_HAND = `
To load the extension by hand:
  Chrome   open chrome://extensions, switch on Developer mode, choose "Load unpacked",
           and pick .output/chrome-mv3
  Firefox  open about:debugging#/runtime/this-firefox, choose "Load Temporary Add-on",
           and pick .output/firefox-mv3/manifest.json

Meanwhile, the same game runs as a site:`;

for (const name of usableBrowsers()) {
  try {
    await openWithExtension(name, `.output/${name}-mv3`);
    process.exit(0);
  } catch (error) {
    console.log(`Could not open ${name}: ${messageOf(error)}`);
  }
}

console.log(BY_HAND);
(await preview()).printUrls();
