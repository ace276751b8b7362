import { minify } from 'terser';
import type { Plugin } from 'vite';

/** Terser takes about 1% more off what the bundler has minified, and is run only where there is a budget. */
export const secondMinifier: Plugin = {
  name: 'second-minifier',
  async generateBundle(_options, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type !== 'chunk' || !file.moduleIds.some((id) => /(Shell|screen)\.tsx$/.test(id)))
        continue;
      const options = {
        module: true,
        compress: { passes: 2, hoist_funs: true },
        format: { comments: /ignore/i },
      };
      file.code = (await minify(file.code, options)).code ?? file.code;
    }
  },
};
