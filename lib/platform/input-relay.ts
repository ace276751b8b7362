import * as v from 'valibot';
import { browser } from 'wxt/browser';
import type { Records } from '../storage/store.ts';

// Firefox writes `storage.local` from the page itself, and abandons the write if the page closes
// first. A message has left the page at once, so there the background script writes a player's input.

export const relayInput = (input: Records): Promise<void> => browser.runtime.sendMessage({ input });

/** The records in a message from `relayInput`. */
export function relayedInput(message: unknown): Records | undefined {
  const schema = v.object({ input: v.record(v.string(), v.unknown()) });
  return v.is(schema, message) ? message.input : undefined;
}
