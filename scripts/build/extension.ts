import { type InlineConfig, mergeConfig } from 'vite';
import { build, type UserConfig, type UserManifest } from 'wxt';
import { BRAND } from '../../lib/brand.ts';
import { BROWSERS } from '../browsers/find.ts';
import { gameChunks, viewsOf } from './game-chunks.ts';
import { CHROMEOS_SHORTCUT, IDS, SHORTCUT } from './ids.ts';
import { loadListings, localeFolderOf } from './listings.ts';
import { OLDEST, pageConfig } from './pages.ts';
import { listStartFiles } from './start-files.ts';

/** A new-tab page cannot be switched off at run time, so one edition comes without it. */
const EDITIONS = ['full', 'popup'] as const;

type Edition = (typeof EDITIONS)[number];

const suffixOf = (edition: Edition): string => (edition === 'full' ? '' : `-${edition}`);

/** Every extension that is built, with its folder in `.output/`. */
export const BUILDS = EDITIONS.flatMap((edition) =>
  BROWSERS.map((browser) => ({ edition, browser, folder: `${browser}-mv3${suffixOf(edition)}` })),
);

function manifestFor(edition: Edition, browser: string): UserManifest {
  const hasNewTab = edition === 'full';
  const forNewTab: UserManifest['optional_permissions'] =
    browser === 'firefox' ? ['topSites'] : ['topSites', 'favicon'];
  const { chromeKey, firefox } = IDS[edition];
  return {
    name: hasNewTab ? BRAND.product : BRAND.popupEdition,
    description: '__MSG_description__',
    default_locale: 'en',
    permissions: ['storage', 'unlimitedStorage', 'alarms'],
    ...(hasNewTab && { optional_permissions: forNewTab }),
    action: browser === 'firefox' ? { default_area: 'navbar' } : {},
    commands: {
      _execute_action: { suggested_key: { default: SHORTCUT, chromeos: CHROMEOS_SHORTCUT } },
    },
    ...(browser === 'firefox'
      ? {
          browser_specific_settings: {
            gecko: {
              id: firefox,
              strict_min_version: `${OLDEST.firefox}.0`,
              data_collection_permissions: { required: ['none'] },
            },
          },
        }
      : { key: chromeKey, minimum_chrome_version: String(OLDEST.chrome) }),
  };
}

function arrangePageFiles({ build: options = {}, plugins }: InlineConfig, browser: string): void {
  // Chrome opens a page sooner from few files, and Firefox from few bytes.
  const wantsFewFiles = browser === 'chrome';
  plugins?.push(listStartFiles('/'));
  options.cssCodeSplit = false;
  if (wantsFewFiles) {
    options.assetsInlineLimit = (file) => file.endsWith('.woff2') || undefined;
    // Each game's `import()` then stays within one script.
    Object.assign(options.rollupOptions?.checks ?? {}, { ineffectiveDynamicImport: false });
  }
  Object.assign(options.rollupOptions?.output ?? {}, {
    // An extension has no cache to bust, so its files need no hashes.
    chunkFileNames: 'chunks/[name].js',
    assetFileNames: 'assets/[name].[ext]',
    codeSplitting: gameChunks(viewsOf, () => wantsFewFiles),
  });
}

export function extensionConfig(edition: Edition): UserConfig {
  // The site is built from vite.config.ts.
  const leftOut = edition === 'full' ? ['web'] : ['web', 'newtab'];
  return {
    imports: false,
    manifestVersion: 3,
    outDirTemplate: `{{browser}}-mv3${suffixOf(edition)}{{modeSuffix}}`,
    manifest: ({ browser }) => manifestFor(edition, browser),
    vite: async ({ command }) =>
      mergeConfig(await pageConfig(command === 'serve'), {
        define: { 'import.meta.env.VITE_EDITION': JSON.stringify(edition) },
      }),
    hooks: {
      ready: (wxt) => {
        wxt.hook('vite:build:extendConfig', (entrypoints, config) => {
          // The background script is one file.
          if (entrypoints.every(({ type }) => type !== 'background'))
            arrangePageFiles(config, wxt.config.browser);
        });
      },
      // WXT takes the popup's title from its source, where the name is not filled in yet.
      'build:manifestGenerated': (_wxt, { action, name }) => {
        Object.assign(action ?? {}, { default_title: name });
      },
      'build:publicAssets': (_wxt, files) => {
        for (const [tag, listing] of loadListings()) {
          const contents = JSON.stringify({ description: { message: listing[edition] } });
          files.push({ relativeDest: `_locales/${localeFolderOf(tag)}/messages.json`, contents });
        }
      },
      'entrypoints:found': (_wxt, found) => {
        found.splice(0, found.length, ...found.filter(({ name }) => !leftOut.includes(name)));
      },
    },
  };
}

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

export async function buildExtensions(): Promise<void> {
  for (const { edition, browser } of BUILDS) {
    await build({ ...extensionConfig(edition), configFile: false, browser, logger });
  }
}
