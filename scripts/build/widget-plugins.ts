import { resolve } from 'node:path';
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
      import { addStyles } from ${JSON.stringify(resolve('components/embed/widget-styles.ts'))};
      addStyles(${code?.replace(/^export default |;\s*$/g, '')});`;
  },
};

/**
 * The bundler keeps its helpers in a file of their own, which a game's script would ask for only
 * once it has arrived. Imported by the entry, it comes beside the shell.
 */
export const helpersBesideShell: Plugin = {
  name: 'helpers-beside-shell',
  generateBundle(_options, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    const entry = chunks.find(({ isEntry }) => isEntry);
    const helpers = chunks.find(({ name }) => name === 'rolldown-runtime');
    if (entry && helpers) entry.code = `import"./${helpers.fileName}";${entry.code}`;
  },
};
