import { type Day, LAST_BUILT_DAY, monthOf } from './calendar/day.ts';

/** A file of the built site. */
export type SiteFile = {
  url: string;
  revision: string;
  /** Data that the games can be played without. */
  isExtra?: boolean;
  /** Of a file of daily boards, such as 2026-03. It is an extra in other months. */
  month?: string;
  /** Of words or text in a language other than English. It is an extra for those who have not used that. */
  language?: string;
  /** Of the page that plays a link, and its widget. It is saved only for those who have opened one. */
  isForLinks?: boolean;
};

/** Stands among the languages that have been used, once a link has been opened. */
export const LINK_FILES = 'links';

export const filesFor = (languages: readonly string[], files: readonly SiteFile[]): SiteFile[] =>
  files.filter(({ language }) => !language || languages.includes(language));

/** Yesterday's daily may be unfinished, and a month must not end with no boards after it. */
const DAYS_AROUND = [-1, 0, 28];

/** The files without which a game could not be played on this day or soon after. */
export function neededOn(today: Day, files: readonly SiteFile[]): SiteFile[] {
  const months = DAYS_AROUND.map((offset) => monthOf(((today + offset - 1) % LAST_BUILT_DAY) + 1));
  return files.filter(({ isExtra, month = '' }) => !isExtra || months.includes(month));
}

/** What the service worker can report: too little to play, enough for the games, or every file. */
export const SAVED_AMOUNTS = ['none', 'games', 'all'] as const;

export type SavedAmount = (typeof SAVED_AMOUNTS)[number];

/** 'refused' is a browser that runs no service worker here. */
export type OfflineState = SavedAmount | 'refused';
