import type { GameDefinition } from '../games/definition.ts';
import { dailyChoices } from '../storage/kinds/daily-choices.ts';
import type { Records } from '../storage/store.ts';

/** Whether a game has a card on the new tab, and counts in the badge and in “done for today”. */
export const isChosen = (records: Records, { id, joinsOncePlayed }: GameDefinition): boolean =>
  dailyChoices.read(records, id)?.value ?? !joinsOncePlayed;

export function choiceEntry(
  records: Records,
  { id }: GameDefinition,
  value: boolean,
  now: number,
): Records {
  // Later than the value it replaces, even if that came from a device whose clock is ahead.
  const stamp = Math.max(now, (dailyChoices.read(records, id)?.stamp ?? 0) + 1);
  return dailyChoices.entry({ value, stamp }, id);
}

/**
 * The record that makes a game one of the player's dailies at its first guess. A choice on any
 * device overrules it.
 */
export const joiningEntry = (records: Records, id: GameDefinition['id']): Records =>
  dailyChoices.read(records, id) ? {} : dailyChoices.entry({ value: true, stamp: 0 }, id);
