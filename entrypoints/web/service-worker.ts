import { clientsClaim } from 'workbox-core';
import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { dayAt } from '../../lib/calendar/day.ts';
import {
  filesFor,
  LINK_FILES,
  neededOn,
  type SavedAmount,
  type SiteFile,
} from '../../lib/offline.ts';
import { CACHE_NAME, FORMER_CACHE_NAME, openSavedFiles } from './saved-files.ts';
import { openUsedLanguages } from './used-languages.ts';

declare const self: ServiceWorkerGlobalScope;
/** Every file of the site. The build pastes the whole list wherever this name appears, so use it only once. */
declare const SITE_FILES: SiteFile[];

const files = SITE_FILES;
const languages = openUsedLanguages(self.registration.scope);
const precache = new PrecacheController({ cacheName: CACHE_NAME });
precache.addToCacheList(files);
const route = new PrecacheRoute(precache, { ignoreURLParametersMatching: [/.*/] });
const saved = openSavedFiles(precache);

/** Requests at a time. The large files leave room for what the player asks for meanwhile. */
const AT_ONCE = { needed: 6, rest: 2 };

/** Every file, those of the player's languages first, and those that their games need. */
async function wanted(): Promise<Record<'all' | 'needed', SiteFile[]>> {
  const used = await languages.read();
  const every = files.filter(({ isForLinks }) => !isForLinks || used.includes(LINK_FILES));
  const own = filesFor(used, every);
  return { all: [...new Set([...own, ...every])], needed: neededOn(dayAt(Date.now()), own) };
}

const has = async (some: SiteFile[]): Promise<boolean> => (await saved.missing(some)).length === 0;

async function saveAll(): Promise<void> {
  const { all, needed } = await wanted();
  await saved.save(needed, AT_ONCE.needed);
  await saved.save(all, AT_ONCE.rest);
}

async function install(): Promise<void> {
  // An update saves every file first, since the version that it replaces may have them all.
  // It then waits until the player takes the offer, or that version's tabs are closed.
  const isUpdate = !!self.registration.active;
  const { all, needed } = await wanted();
  await (isUpdate ? saveAll() : saved.save(needed, AT_ONCE.needed));
  if (!(await has(isUpdate ? all : needed))) throw new Error('Some files were not saved.');
}

async function savedAmount(): Promise<SavedAmount> {
  const { all, needed } = await wanted();
  if (await has(all)) return 'all';
  return (await has(needed)) ? 'games' : 'none';
}

let saving: Promise<void> | undefined;

/** Tells a page how much is saved, goes on saving, and tells it again. */
async function resume({ source: page, data }: ExtendableMessageEvent): Promise<void> {
  await languages.add(data);
  // A language that is new here does not wait behind the large files.
  await saved.save((await wanted()).needed, AT_ONCE.needed);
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
  // Only this exact name is deleted, since the origin's other caches belong to other apps and copies.
  event.waitUntil(caches.delete(FORMER_CACHE_NAME));
});
self.addEventListener('message', (event) =>
  event.waitUntil(event.data?.type === 'SKIP_WAITING' ? self.skipWaiting() : resume(event)),
);
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const url = new URL(request.url);
  const sameOrigin = url.origin === location.origin;
  const params: unknown =
    request.method === 'GET' && route.match({ url, sameOrigin, request, event });
  if (params) event.respondWith(precache.strategy.handle({ request, event, params }));
});
clientsClaim();
