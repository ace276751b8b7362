import { batch } from '@preact/signals';
import { dayAt } from '../../../calendar/day.ts';
import type { AppModel } from '../../../models/app.ts';
import { hash } from '../../../random/hash.ts';
import { LinkError } from '../../../sharing/code.ts';
import type { Challenge } from '../../../sharing/link.ts';
import { places } from '../../../storage/kinds/device.ts';
import { isOffensive } from '../../../words/offensive.ts';

/**
 * Shows a challenge on every open page. One that was opened before is as it was left.
 *
 * @throws LinkError if its word is a slur.
 */
export function openChallenge(
  { clock, recordStore, settings }: AppModel,
  { secret, clue }: Challenge,
): void {
  if (isOffensive(secret))
    throw new LinkError('This challenge’s word is offensive to many players.');
  const today = dayAt(clock.now());
  const challenge = { board: hash(`${secret} ${clue}`), secret, clue };
  batch(() => {
    recordStore.save(
      places.entry({ mode: 'unlimited', day: today, setOn: today, chosen: true, challenge }),
    );
    settings.game.set('wordle');
  });
}
