import * as v from 'valibot';
import { Time } from '../fields.ts';
import { defineScratch } from '../kind.ts';

/** The player's background, as a data address. No page keeps it among its records, since those are read again at every move. */
export const photos = defineScratch('photo.1', v.pipe(v.string(), v.startsWith('data:image/')), {
  reading: 'on-demand',
});

/** When the photo was chosen, and whether it is the background now. */
export const shownPhoto = defineScratch(
  'photo-shown.1',
  v.strictObject({ chosenAt: Time, isShown: v.boolean() }),
);
