import type { Kind } from '../kind.ts';
import { dailyChoices } from './daily-choices.ts';
import { epochs, formerInstall, install, syncStatus } from './install-and-sync.ts';
import { links } from './links.ts';

/** The shell's kinds that no first screen reads. A page loads them with the rest of a game's records. */
export const LATER_KINDS: Kind<unknown>[] = [
  install,
  formerInstall,
  epochs,
  syncStatus,
  links,
  dailyChoices,
];
