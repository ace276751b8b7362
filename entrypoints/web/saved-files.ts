import { copyResponse } from 'workbox-core';
import type { PrecacheController } from 'workbox-precaching';
import type { SiteFile } from '../../lib/offline.ts';

declare const self: ServiceWorkerGlobalScope;

/**
 * Each copy of the site has a cache of its own. Under Workbox's usual name, any Workbox app further
 * up the path would delete it as an outdated one of its own.
 */
export const CACHE_NAME = `tilebreak-${self.registration.scope}`;
/** Where earlier versions saved this copy. */
export const FORMER_CACHE_NAME = `workbox-precache-v2-${self.registration.scope}`;

/** Workbox's cache, filled a part at a time. Workbox itself fills it only all at once. */
export type SavedFiles = {
  missing(files: readonly SiteFile[]): Promise<SiteFile[]>;
  /** Fetches those that are missing, so many at a time, and stops after that many failures. */
  save(files: readonly SiteFile[], atOnce: number): Promise<void>;
};

/** A request that hangs must not hold up the next try for ever. */
const PATIENCE_MS = 120_000;

export function openSavedFiles(precache: PrecacheController): SavedFiles {
  const open = (): Promise<Cache> => caches.open(CACHE_NAME);
  const keyOf = (url: string): string => precache.getCacheKeyForURL(url) ?? '';

  /** A host may answer for a file that is gone with its front page, or serve an older front page. */
  async function isOfThisVersion(url: string, response: Response): Promise<boolean> {
    if (!url.endsWith('.html')) return !response.headers.get('content-type')?.includes('text/html');
    const links = (await response.clone().text()).match(/(?<=\.\/)assets\/[\w.-]+/g) ?? [];
    return links.every(keyOf);
  }

  async function download(url: string): Promise<Response> {
    const response = await fetch(url, {
      // An asset's name changes with its content, so the copy that the page has loaded will do.
      cache: url.startsWith('assets/') ? 'default' : 'reload',
      priority: 'low',
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (!response.ok || !(await isOfThisVersion(url, response)))
      throw new Error(`The host does not have this version's ${url}.`);
    // A browser will not open a page from a response that was redirected.
    return response.redirected ? copyResponse(response) : response;
  }

  async function saveOne({ url }: SiteFile): Promise<void> {
    const former = await caches.match(keyOf(url), { cacheName: FORMER_CACHE_NAME });
    const response = former ?? (await download(url));
    await (await open()).put(keyOf(url), response);
  }

  const missing: SavedFiles['missing'] = async (files) => {
    const saved = new Set((await (await open()).keys()).map(({ url }) => url));
    return files.filter(({ url }) => !saved.has(keyOf(url)));
  };

  return {
    missing,
    async save(files, atOnce) {
      const waiting = await missing(files);
      async function saveInTurn(): Promise<void> {
        for (let file = waiting.shift(); file; file = waiting.shift()) await saveOne(file);
      }
      await Promise.allSettled(Array.from({ length: atOnce }, saveInTurn));
    },
  };
}
