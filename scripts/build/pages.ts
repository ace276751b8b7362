import prefresh from '@prefresh/vite';
import type { PluginOption, UserConfig } from 'vite';
import { BRAND } from '../../lib/brand.ts';
import { embedPageMessages } from '../../lib/messages/en/embed-page.ts';
import { listingMessages } from '../../lib/messages/en/listing.ts';
import { newTabMessages } from '../../lib/messages/en/new-tab.ts';
import { recordChunkGraph } from './chunk-graph.ts';

export const OLDEST = { chrome: 130, firefox: 140 };

export const TARGET = [`chrome${OLDEST.chrome}`, `firefox${OLDEST.firefox}`, 'safari18'];

const PLACEHOLDERS: Partial<Record<string, string>> = {
  '%PRODUCT%': BRAND.product,
  '%DESCRIPTION%': listingMessages.site,
  '%NEW_TAB%': newTabMessages.heading,
  '%EMBED_PAGE%': embedPageMessages.heading,
};

const textInHtml: PluginOption = {
  name: 'text-in-html',
  transformIndexHtml: {
    order: 'pre',
    handler: (html) => html.replace(/%[A-Z_]+%/g, (name) => PLACEHOLDERS[name] ?? name),
  },
};

/** What the extension's pages and the site have in common. */
export async function pageConfig(isServing: boolean): Promise<UserConfig> {
  return {
    plugins: [textInHtml, recordChunkGraph, isServing && (await prefresh())],
    worker: { format: 'es' },
    build: {
      target: TARGET,
      rollupOptions: { checks: { bundlerTimings: false } },
      modulePreload: { polyfill: false },
    },
  };
}
