// Copies of a few settings in `localStorage`, which a page can read at once, long before its store
// answers. Where they are refused or missing, the page only starts less smoothly.

import { writeText } from './page-storage.ts';

/** `public/start.js` reads the first three too, by the same keys. */
type StartHint = 'theme' | 'game' | 'language' | 'words';

export function readStartHint(name: StartHint): string | undefined {
  try {
    return localStorage.getItem(`tilebreak-${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function saveStartHint(name: StartHint, value: string | undefined): void {
  writeText('localStorage', `tilebreak-${name}`, value);
}
