import prefresh from '@prefresh/vite';
import type { Plugin, PluginOption, UserConfig } from 'vite';
import { BRAND } from '../../lib/brand.ts';

export const OLDEST = { chrome: 130, firefox: 140 };

export const SITE_DESCRIPTION = `${BRAND.games.wordle} and ${BRAND.games.quartiles}. Offline, with no tracking.`;

export const TARGET = [`chrome${OLDEST.chrome}`, `firefox${OLDEST.firefox}`, 'safari18'];
/** Calls of `h` are shorter than those of the automatic runtime, and need no more of Preact. */
export const jsxAsCalls: Plugin = {
  name: 'jsx-as-calls',
  enforce: 'pre',
  config: () => ({
    oxc: { jsx: { runtime: 'classic', pragma: 'jsxElement', pragmaFrag: 'JsxFragment' } },
  }),
  // At the end, so that no line moves.
  transform: (code, id) =>
    id.endsWith('.tsx')
      ? {
          code: `${code}\nimport { h as jsxElement, Fragment as JsxFragment } from 'preact';`,
          map: null,
        }
      : null,
};

/** About 1 kB less on the first screen, gzipped, than the default minifier. */
export const TERSER = { module: true, ecma: 2020, compress: { passes: 3 } } as const;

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
    plugins: [productName, jsxAsCalls, isServing && (await prefresh())],
    worker: { format: 'es' },
    build: {
      target: TARGET,
      minify: 'terser',
      terserOptions: TERSER,
      rollupOptions: { checks: { bundlerTimings: false } },
      modulePreload: { polyfill: false },
    },
  };
}
