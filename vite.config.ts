import { resolve } from 'node:path';
import { defineConfig, mergeConfig } from 'vite';
import { pageConfig } from './scripts/build/pages.ts';

const here = (path: string): string => resolve(import.meta.dirname, path);

/** The app as a plain site. */
export default defineConfig(async ({ command, isPreview }) =>
  mergeConfig(await pageConfig(command === 'serve' && !isPreview), {
    root: here('entrypoints/web'),
    publicDir: here('public'),
    base: './',
    build: { outDir: here('.output/web'), emptyOutDir: true },
    preview: { port: 5173 },
  }),
);
