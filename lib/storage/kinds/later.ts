import { isPossibleTime } from '../fields.ts';
import { highest } from '../merge.ts';
import type { LaterKinds } from '../registry.ts';
import { dailyChoices } from './daily-choices.ts';
import { epochs, formerInstall, install, syncStatus } from './install-and-sync.ts';
import { links } from './links.ts';
import type { Setting } from './settings.ts';

/** A setting is synced, and its latest change wins. */
const synced = (setting: Setting<unknown>): Setting<unknown> => ({
  ...setting,
  syncable: {
    merge: highest(({ stamp }) => stamp),
    isPossible: ({ stamp }, id) => isPossibleTime(stamp) && id === '',
  },
});

/** What no first screen needs of the shell's kinds. A page loads it with the rest of a game's records. */
export const LATER_KINDS: LaterKinds = {
  kinds: [install, formerInstall, epochs, syncStatus, links, dailyChoices],
  synced,
};
