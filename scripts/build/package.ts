import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { build, type PluginOption } from 'vite';
import { runTool } from '../run-tool.ts';
import { addressConstants } from './addresses.ts';
import { recordChunkGraph } from './chunk-graph.ts';
import { elementOf, gameChunks } from './game-chunks.ts';
import { compileMessages } from './messages.ts';
import { TARGET } from './pages.ts';
import { retryImports } from './retry-imports.ts';
import { writeTypes } from './types.ts';
import { helpersBesideShell, stylesIntoShadow } from './widget-plugins.ts';

const ENTRIES = {
  tilebreak: 'entrypoints/package/tilebreak.ts',
  elements: 'entrypoints/package/elements.ts',
  core: 'lib/core/index.ts',
};

/** Nothing can preload for a widget, so a `guessing` file would cost Wordle and Quad a round trip. */
const WIDGET_CHUNKS = gameChunks(elementOf, (script) => script === 'guessing');

async function bundle(name: keyof typeof ENTRIES, plugins: PluginOption[]): Promise<void> {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    plugins,
    define: addressConstants(),
    build: {
      target: TARGET,
      minify: false,
      cssMinify: true,
      emptyOutDir: false,
      lib: { entry: { [name]: ENTRIES[name] }, formats: ['es'] },
      rollupOptions: {
        checks: { bundlerTimings: false },
        preserveEntrySignatures: 'allow-extension',
        output: {
          // Vite's own option leaves a library's white space in, but these files are served as they are.
          minify: name !== 'core',
          // Licence comments are dropped from the minified files, since the licences ship in `licenses/`.
          comments: name === 'core',
          chunkFileNames: 'chunks/[name]-[hash].js',
          // The entry script only imports the shell. Many sites add a query to its address, and if
          // it held code, the chunks would import a second copy of it.
          codeSplitting: name === 'tilebreak' ? WIDGET_CHUNKS : true,
        },
      },
    },
  });
}

/** Writes the npm package to `dist/`. */
export async function buildPackage(): Promise<void> {
  rmSync('dist', { recursive: true, force: true });
  await bundle('tilebreak', [
    compileMessages,
    stylesIntoShadow,
    helpersBesideShell,
    retryImports,
    recordChunkGraph,
  ]);
  await bundle('elements', []);
  await bundle('core', []);
  for (const name of Object.keys(ENTRIES)) {
    writeFileSync(`dist/${name}.cjs`, `module.exports = require('./${name}.js');\n`);
  }
  writeTypes(Object.values(ENTRIES));
  runTool('@custom-elements-manifest/analyzer', 'cem', ['analyze', '--quiet']);
  cpSync('public/licenses', 'dist/licenses', { recursive: true });
  cpSync('LICENSE', 'dist/licenses/tilebreak.txt');
}
