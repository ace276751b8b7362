import prefresh from '@prefresh/vite';
import type { PluginOption, UserConfig } from 'vite';
import { BRAND } from '../../lib/brand.ts';

export const OLDEST = { chrome: 130, firefox: 140 };

const productName: PluginOption = {
  name: 'product-name',
  transformIndexHtml: {
    order: 'pre',
    handler: (html) => html.replaceAll('%PRODUCT%', BRAND.product),
  },
};

/** What the extension's pages and the site have in common. */
export async function pageConfig(isServing: boolean): Promise<UserConfig> {
  return {
    plugins: [productName, isServing && (await prefresh())],
    oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
    worker: { format: 'es' },
    build: {
      target: [`chrome${OLDEST.chrome}`, `firefox${OLDEST.firefox}`, 'safari18'],
      // About 1 kB less on the first screen, gzipped, than the default minifier.
      minify: 'terser',
      terserOptions: { module: true, compress: { passes: 3 } },
      rollupOptions: { checks: { bundlerTimings: false } },
      modulePreload: { polyfill: false },
    },
  };
}
