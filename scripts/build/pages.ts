import prefresh from '@prefresh/vite';
import type { PluginOption, UserConfig } from 'vite';
import { BRAND } from '../../lib/brand.ts';
import { addressConstants, readAddresses } from './addresses.ts';
import { recordChunkGraph } from './chunk-graph.ts';
import { listingIn } from './listings.ts';
import { compileMessages, readCatalog } from './messages.ts';

export const OLDEST = { chrome: 130, firefox: 140 };

export const TARGET = [`chrome${OLDEST.chrome}`, `firefox${OLDEST.firefox}`, 'safari18'];

const english = readCatalog('en');

const PLACEHOLDERS: Partial<Record<string, string>> = {
  '%PRODUCT%': BRAND.product,
  '%DESCRIPTION%': listingIn('en').site,
  '%NEW_TAB%': english.newTab.heading,
  '%EMBED_PAGE%': english.embedPage.heading,
};

const textInHtml: PluginOption = {
  name: 'text-in-html',
  transformIndexHtml: {
    order: 'pre',
    handler: (html) =>
      html
        .replaceAll('%SITE%', () => readAddresses().site)
        .replace(/%[A-Z_]+%/g, (name) => PLACEHOLDERS[name] ?? name),
  },
};

/** What the extension's pages and the site have in common. */
export async function pageConfig(isServing: boolean): Promise<UserConfig> {
  return {
    plugins: [compileMessages, textInHtml, recordChunkGraph, isServing && (await prefresh())],
    define: addressConstants(),
    worker: { format: 'es' },
    build: {
      target: TARGET,
      rollupOptions: { checks: { bundlerTimings: false } },
      modulePreload: { polyfill: false },
    },
  };
}
