import { cpSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { BRAND } from '../../lib/brand.ts';
import type { SiteFile } from '../../lib/offline.ts';
import { gameChunks, viewsOf } from './game-chunks.ts';
import { listingIn, loadListings } from './listings.ts';
import { retryImports } from './retry-imports.ts';
import { listLinkFiles, listSiteFiles } from './site-files.ts';
import { listStartFiles } from './start-files.ts';

const SITE = '.output/web';
const ICON_SIZES = [192, 512];

/** Every address in it is relative, so that the site works under any path. */
const MANIFEST = {
  name: BRAND.product,
  description: listingIn('en').site,
  start_url: './',
  scope: './',
  display: 'standalone',
  background_color: '#f6f5f2',
  categories: ['games'],
  icons: ['any', 'maskable'].flatMap((purpose) =>
    ICON_SIZES.map((size) => ({
      src: `app-icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose,
    })),
  ),
};

async function buildServiceWorker(files: SiteFile[]): Promise<void> {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    define: { SITE_FILES: JSON.stringify(files), 'process.env.NODE_ENV': '"production"' },
    build: {
      outDir: SITE,
      emptyOutDir: false,
      lib: {
        entry: 'entrypoints/web/service-worker.ts',
        formats: ['iife'],
        name: 'worker',
        fileName: () => 'sw.js',
      },
    },
  });
}

/** Writes the site. It serves the widget too, so the package is built first. */
export async function buildSite(): Promise<void> {
  await build({
    logLevel: 'warn',
    plugins: [listStartFiles('./'), retryImports],
    build: {
      cssCodeSplit: false,
      rollupOptions: { output: { codeSplitting: gameChunks(viewsOf) } },
    },
  });
  cpSync('entrypoints/web/icons', SITE, { recursive: true });
  const descriptions = loadListings().map(([tag, { site }]) => [tag, site]);
  writeFileSync(
    join(SITE, 'manifest.webmanifest'),
    JSON.stringify({ ...MANIFEST, description_localized: Object.fromEntries(descriptions) }),
  );
  const files = listSiteFiles(SITE);

  // What follows is for site owners and their links, and is no part of what every player's browser keeps for offline use.
  cpSync('entrypoints/web/preview.png', join(SITE, 'preview.png'));
  await build({
    logLevel: 'warn',
    build: {
      emptyOutDir: false,
      rollupOptions: {
        input: ['embed', 'game'].map((page) => resolve(`entrypoints/web/${page}.html`)),
      },
    },
  });
  cpSync('dist', join(SITE, 'widget'), {
    recursive: true,
    filter: (path) => !/[\\/]types|\.cjs$/.test(path.slice('dist'.length)),
  });
  const isNew = ({ url }: SiteFile): boolean => files.every((file) => file.url !== url);
  await buildServiceWorker([...files, ...listLinkFiles(SITE).filter(isNew)]);
}
