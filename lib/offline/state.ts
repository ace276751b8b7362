/** What the service worker can report: too little to play, enough for the games, or every file. */
export const SAVED_AMOUNTS = ['none', 'games', 'all'] as const;

export type SavedAmount = (typeof SAVED_AMOUNTS)[number];

/** 'refused' is a browser that runs no service worker here. */
export type OfflineState = SavedAmount | 'refused';
