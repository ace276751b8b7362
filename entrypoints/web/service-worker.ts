import { clientsClaim } from 'workbox-core';
import { cleanupOutdatedCaches, PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { dayAt } from '../../lib/calendar/day.ts';
import { neededOn, type SiteFile } from '../../lib/offline/files.ts';
import type { SavedAmount } from '../../lib/offline/state.ts';
import { openSavedFiles } from './saved-files.ts';

declare const self: ServiceWorkerGlobalScope;
/** Every file of the app, which the build fills in. */
declare const SITE_FILES: SiteFile[];

const files = SITE_FILES;
const precache = new PrecacheController();
precache.addToCacheList(files);
const route = new PrecacheRoute(precache, { ignoreURLParametersMatching: [/.*/] });
const saved = openSavedFiles(precache);

/** Requests at a time. The large files leave room for what the player asks for meanwhile. */
const AT_ONCE = { needed: 6, rest: 2 };

const needed = (): SiteFile[] => neededOn(dayAt(Date.now()), files);
const has = async (some: SiteFile[]): Promise<boolean> => (await saved.missing(some)).length === 0;

async function saveAll(): Promise<void> {
  await saved.save(needed(), AT_ONCE.needed);
  await saved.save(files, AT_ONCE.rest);
}

async function install(): Promise<void> {
  // An update saves every file first, since the version that it replaces may have them all.
  // It then waits until that version's tabs are closed: they may still load its parts.
  const isUpdate = !!self.registration.active;
  await (isUpdate ? saveAll() : saved.save(needed(), AT_ONCE.needed));
  if (!(await has(isUpdate ? files : needed()))) throw new Error('Some files were not saved.');
}

async function savedAmount(): Promise<SavedAmount> {
  if (await has(files)) return 'all';
  return (await has(needed())) ? 'games' : 'none';
}

let saving: Promise<void> | undefined;

/** Tells a page how much is saved, goes on saving, and tells it again. */
async function resume(page: ExtendableMessageEvent['source']): Promise<void> {
  const amount = await savedAmount();
  page?.postMessage(amount);
  if (amount === 'all') return;
  saving ??= saveAll().finally(() => {
    saving = undefined;
  });
  await saving;
  page?.postMessage(await savedAmount());
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => {
  // This deletes the files of other versions, which a newer one may be saving just now.
  if (!self.registration.installing) precache.activate(event);
});
self.addEventListener('message', (event) => event.waitUntil(resume(event.source)));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const url = new URL(request.url);
  const sameOrigin = url.origin === location.origin;
  const params: unknown =
    request.method === 'GET' && route.match({ url, sameOrigin, request, event });
  if (params) event.respondWith(precache.strategy.handle({ request, event, params }));
});
cleanupOutdatedCaches();
clientsClaim();
