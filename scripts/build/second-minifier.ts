import { minify } from 'terser';
import type { Plugin } from 'vite';

const HAS_BUDGET = /(Shell|screen)\.tsx$/;
const OPTIONS = {
  module: true,
  compress: { passes: 2, hoist_funs: true },
  format: { comments: /ignore/i },
};

/** Terser takes about 1% more off what the bundler has minified, and is run only where there is a budget. */
export const secondMinifier: Plugin = {
  name: 'second-minifier',
  generateBundle: {
    // After Vite has written in its lists of files to preload.
    order: 'post',
    async handler(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'chunk' || !file.moduleIds.some((id) => HAS_BUDGET.test(id))) continue;
        file.code = (await minify(file.code, OPTIONS)).code ?? file.code;
      }
    },
  },
};
