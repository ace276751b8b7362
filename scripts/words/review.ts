import { readFileSync } from 'node:fs';

/** The text of a reviewed file, less its `#` comments. */
export const readReviewText = (name: string): string =>
  readFileSync(new URL(`review/${name}.txt`, import.meta.url), 'utf8').replace(/#.*/g, '');

/** A reviewed list: words apart by white space. */
export const readReview = (name: string): Set<string> =>
  new Set(readReviewText(name).match(/\S+/g));
