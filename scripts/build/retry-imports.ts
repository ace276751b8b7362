import type { Plugin } from 'vite';

const RELATIVE_IMPORT = /\bimport\(["`](\.[^"`]+)["`]\)/g;
/** So that a site's own bundler leaves the second address alone. */
const UNBUNDLED = '/* @vite-ignore */ /* webpackIgnore: true */';

/**
 * Firefox and older Chrome remember a failed `import()` until the page is reloaded, so trying again takes
 * a new address. Only the build knows a file's name. If what failed is a file that the wanted one
 * needs, only a reload helps.
 */
export const retryImports: Plugin = {
  name: 'retry-imports',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      for (const chunk of Object.values(bundle).filter((file) => file.type === 'chunk'))
        chunk.code = chunk.code.replace(
          RELATIVE_IMPORT,
          `$&.catch(()=>import(${UNBUNDLED}"$1?"+Date.now()))`,
        );
    },
  },
};
