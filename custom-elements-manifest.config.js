/** The file of the package that each source ends up in. */
const builtFrom = (path) =>
  path.startsWith('components/elements') ? 'dist/elements.js' : 'dist/tilebreak.js';

/** Describes the built files, which a site can import, and leaves out what is not public. */
const asBuilt = {
  name: 'as-built',
  packageLinkPhase({ customElementsManifest: manifest }) {
    const modules = new Map();
    for (const { path: source, declarations } of manifest.modules) {
      for (const element of declarations.filter(({ tagName }) => tagName)) {
        const path = builtFrom(source);
        const built = modules.get(path) ?? {
          kind: 'javascript-module',
          path,
          declarations: [],
          exports: [],
        };
        const declaration = { name: element.name, module: path };
        element.superclass = { name: 'HTMLElement' };
        element.members = element.members.filter(
          ({ privacy = 'public', static: isStatic }) => privacy === 'public' && !isStatic,
        );
        for (const item of Object.values(element).flat()) delete item?.inheritedFrom;
        built.declarations.push(element);
        built.exports.push(
          { kind: 'js', name: element.name, declaration },
          { kind: 'custom-element-definition', name: element.tagName, declaration },
        );
        modules.set(path, built);
      }
    }
    manifest.modules = [...modules.values()];
  },
};

export default {
  globs: [
    'entrypoints/widget/games/*/element.ts',
    'entrypoints/widget/*-element.ts',
    'components/elements/wordle-*.ts',
  ],
  outdir: 'dist',
  packagejson: false,
  plugins: [asBuilt],
};
