import { clientsClaim } from 'workbox-core';
import { cleanupOutdatedCaches, type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';

/** Every file of the app, which the build fills in. */
declare const SITE_FILES: PrecacheEntry[];

// An update waits until the old version's tabs are closed: they may still load its parts.
precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/.*/] });
cleanupOutdatedCaches();
clientsClaim();
