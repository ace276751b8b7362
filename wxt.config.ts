import { defineConfig } from 'wxt';
import { BRAND } from './lib/brand.ts';
import { CHROME_KEY, FIREFOX_ID, SHORTCUT } from './scripts/build/ids.ts';
import { OLDEST, pageConfig } from './scripts/build/pages.ts';

export default defineConfig({
  imports: false,
  manifestVersion: 3,
  vite: ({ command }) => pageConfig(command === 'serve'),
  hooks: {
    // An extension has no cache to bust, and the hashes in file names weigh on the first screen.
    'vite:build:extendConfig': (_entrypoints, { build }) => {
      const names = { chunkFileNames: 'chunks/[name].js', assetFileNames: 'assets/[name].[ext]' };
      Object.assign(build?.rollupOptions?.output ?? {}, names);
    },
    // The site is built from vite.config.ts.
    'entrypoints:found': (_wxt, found) => {
      found.splice(0, found.length, ...found.filter(({ name }) => name !== 'web'));
    },
  },
  manifest: ({ browser }) => ({
    name: BRAND.product,
    description: `${BRAND.games.wordle} and ${BRAND.games.quartiles} in your toolbar and on your new tab. Offline, with no tracking.`,
    permissions: ['storage', 'alarms'],
    optional_permissions: ['topSites'],
    action: browser === 'firefox' ? { default_area: 'navbar' } : {},
    commands: { _execute_action: { suggested_key: { default: SHORTCUT } } },
    ...(browser === 'firefox'
      ? {
          browser_specific_settings: {
            gecko: {
              id: FIREFOX_ID,
              strict_min_version: `${OLDEST.firefox}.0`,
              data_collection_permissions: { required: ['none'] },
            },
          },
        }
      : { key: CHROME_KEY, minimum_chrome_version: String(OLDEST.chrome) }),
  }),
});
