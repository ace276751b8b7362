import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { minify } from 'terser';
import { build, type Plugin, type PluginOption } from 'vite';
import { runTool } from '../run-tool.ts';
import { jsxAsCalls, TARGET, TERSER } from './pages.ts';
import { writeTypes } from './types.ts';
import { retryableImports, stylesIntoShadow } from './widget-plugins.ts';

const ENTRIES = {
  tilebreak: 'entrypoints/package/tilebreak.ts',
  elements: 'entrypoints/package/elements.ts',
  core: 'lib/core.ts',
};

/** Vite leaves a library's white space in, but these files are also served as they are. */
const minified: Plugin = {
  name: 'minified',
  async generateBundle(_options, files) {
    for (const file of Object.values(files)) {
      if (file.type !== 'chunk') continue;
      const { code } = await minify(file.code, {
        ...TERSER,
        format: { comments: /vite-ignore|webpackIgnore/ },
      });
      file.code = code ?? file.code;
    }
  },
};

async function bundle(name: keyof typeof ENTRIES, plugins: PluginOption[]): Promise<void> {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    plugins,
    build: {
      target: TARGET,
      minify: name !== 'core',
      cssMinify: true,
      emptyOutDir: false,
      lib: { entry: { [name]: ENTRIES[name] }, formats: ['es'] },
      rollupOptions: {
        checks: { bundlerTimings: false },
        output: {
          chunkFileNames: 'chunks/[hash].js',
          // The script that a page names holds no code. Were it given a query, as many sites do,
          // the parts that load later would import a second copy of it.
          codeSplitting: {
            groups: name === 'tilebreak' ? [{ name: 'first', tags: ['$initial'] }] : [],
          },
        },
      },
    },
  });
}

/** Writes the npm package to `dist/`. */
export async function buildPackage(): Promise<void> {
  rmSync('dist', { recursive: true, force: true });
  await bundle('tilebreak', [jsxAsCalls, stylesIntoShadow, retryableImports, minified]);
  await bundle('elements', [minified]);
  await bundle('core', []);
  for (const name of Object.keys(ENTRIES)) {
    writeFileSync(`dist/${name}.cjs`, `module.exports = require('./${name}.js');\n`);
  }
  writeTypes(Object.values(ENTRIES));
  runTool('@custom-elements-manifest/analyzer', 'cem', ['analyze', '--quiet']);
  cpSync('public/licenses', 'dist/licenses', { recursive: true });
  cpSync('LICENSE', 'dist/licenses/tilebreak.txt');
}
