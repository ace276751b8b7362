import { basename, resolve } from 'node:path';
import type { Plugin } from 'vite';

const STYLED = '\0styled:';
// With this ending, Vite's own CSS plugin leaves the module alone.
const AS_SCRIPT = '.js';

/** Turns each import of a CSS file into code that adds it to the widget's sheet, and not the page's. */
export const stylesIntoShadow: Plugin = {
  name: 'styles-into-shadow',
  enforce: 'pre',
  resolveId(source, importer = '') {
    return source.endsWith('.css') ? STYLED + resolve(importer, '..', source) + AS_SCRIPT : null;
  },
  async load(id) {
    if (!id.startsWith(STYLED)) return null;
    const { code } = await this.load({
      id: `${id.slice(STYLED.length, -AS_SCRIPT.length)}?inline`,
    });
    return `
      import { addStyles } from ${JSON.stringify(resolve('components/widget/styles.ts'))};
      addStyles(${code?.replace(/^export default |;\s*$/g, '')});`;
  },
};

const IMPORT_AFRESH = `
function importAfresh(load) {
  return load().catch((error) => {
    const [url, name] = /https?:[^\\s?]*\\/([^\\s?]+\\.js)/.exec(error.message) ?? [];
    if (!url || !String(load).includes(name)) throw error;
    return import(/* @vite-ignore */ /* webpackIgnore: true */ url + '?' + Date.now());
  });
}`.replace(/\n */g, '');

/**
 * Firefox and older Chrome remember a failed `import()` until the page is reloaded, so trying again
 * takes a new address. It is read from the error, since a site's bundler may have moved the file.
 * If what failed is a file that the wanted one needs, only a reload helps.
 */
export const retryableImports: Plugin = {
  name: 'retryable-imports',
  renderChunk: (code) => code.replace(/\bimport\("\.[^"]+"\)/g, 'importAfresh(() => $&)'),
  // After the minifier, which would drop the comments that a site's bundler needs.
  generateBundle(_options, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    const shell = chunks.find(({ name }) => name === 'shell');
    // A first screen is several files, and needs the function only once.
    for (const chunk of chunks) {
      if (chunk === shell) chunk.code += `\n${IMPORT_AFRESH}export{importAfresh};`;
      else if (chunk.dynamicImports.length === 0) continue;
      else if (shell && chunk.imports.includes(shell.fileName))
        chunk.code += `\nimport{importAfresh}from"./${basename(shell.fileName)}";`;
      else chunk.code += `\n${IMPORT_AFRESH}`;
    }
  },
};
