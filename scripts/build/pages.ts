import prefresh from '@prefresh/vite';
import type { PluginOption, UserConfig } from 'vite';
import { BRAND } from '../../lib/brand.ts';
import { recordChunkGraph } from './chunk-graph.ts';

export const OLDEST = { chrome: 130, firefox: 140 };

export const SITE_DESCRIPTION = `${BRAND.games.wordle} and ${BRAND.games.quartiles}. Offline, with no tracking.`;

export const TARGET = [`chrome${OLDEST.chrome}`, `firefox${OLDEST.firefox}`, 'safari18'];

const productName: PluginOption = {
  name: 'product-name',
  transformIndexHtml: {
    order: 'pre',
    handler: (html) =>
      html.replaceAll('%PRODUCT%', BRAND.product).replaceAll('%DESCRIPTION%', SITE_DESCRIPTION),
  },
};

/** What the extension's pages and the site have in common. */
export async function pageConfig(isServing: boolean): Promise<UserConfig> {
  return {
    plugins: [productName, recordChunkGraph, isServing && (await prefresh())],
    worker: { format: 'es' },
    build: {
      target: TARGET,

      rollupOptions: { checks: { bundlerTimings: false } },
      modulePreload: { polyfill: false },
    },
  };
}
