import { readFileSync } from 'node:fs';

/** A reviewed list: words apart by white space, with `#` comments. */
export function readReview(name: string): Set<string> {
  const text = readFileSync(new URL(`review/${name}.txt`, import.meta.url), 'utf8');
  return new Set(text.replace(/#.*/g, '').match(/\S+/g));
}
