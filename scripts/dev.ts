import { createServer as serveSite } from 'vite';
import { createServer as serveExtension } from 'wxt';
import { openWithExtension, usableBrowsers } from './browsers/open.ts';

const [browser] = usableBrowsers();

if (browser) {
  const server = await serveExtension({ browser, webExt: { disabled: true } });
  await server.start();
  await openWithExtension(browser, `.output/${browser}-mv3-dev`);
  await server.stop();
  process.exit(0);
} else {
  console.log('Serving the site instead:');
  (await (await serveSite()).listen()).printUrls();
}
