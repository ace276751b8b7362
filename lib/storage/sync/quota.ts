import { sum } from '../../daily/counts.ts';
import { type Records, without } from '../store.ts';
import type { Item } from './items.ts';

const QUOTA = { bytes: 102_400, itemBytes: 8192, keys: 512 };

/** Firefox counts the quotes around a key, its colon and its comma. */
const PUNCTUATION_BYTES = 4;

/** The bytes of a key and its value, by the stricter browser's count. Chrome escapes these three signs. */
function bytesOf(key: string, value: unknown): number {
  const text = key + JSON.stringify(value).replace(/[<\u2028\u2029]/g, '\\u0000');
  return encodeURI(text).replace(/%../g, '.').length + PUNCTUATION_BYTES;
}

/** The changes to make to sync storage. */
export type Outgoing = {
  missing: Records;
  /** Keys whose content this device has, and that are outdated or have to make room. */
  unwanted: string[];
  /** Some of the player's data does not fit. */
  isFull: boolean;
};

/** Every device comes to the same order, whatever its date, or they would take turns to make room. */
const byWorth = (a: Item, b: Item): number =>
  Math.sign(b.lastDay - a.lastDay || 0) ||
  (a.lastDay === Infinity ? a.text.length - b.text.length : 0) ||
  (a.subject < b.subject ? -1 : 1);

/**
 * Decides what sync is to hold: as much as fits, starting with what does not age, such as settings
 * and links, and going on from the latest play to the oldest.
 *
 * @param found The items in `synced` that this version understands. The rest of it stays as it is.
 */
export function fitToQuota(synced: Records, found: readonly Item[], wanted: Item[]): Outgoing {
  const foundKeys = found.map(({ key }) => key);
  const foreign = Object.entries(without(synced, foundKeys));
  let keysLeft = QUOTA.keys - foreign.length;
  let bytesLeft = QUOTA.bytes - 1 - sum(foreign.map(([key, value]) => bytesOf(key, value)));
  const chosen = new Map<string, string>();

  function choose({ key, text }: Item): boolean {
    const bytes = bytesOf(key, text);
    if (keysLeft < 1 || bytes > Math.min(bytesLeft, QUOTA.itemBytes)) return false;
    keysLeft--;
    bytesLeft -= bytes;
    chosen.set(key, text);
    return true;
  }

  const leftOut = new Set<string>();
  for (const item of wanted.toSorted(byWorth)) {
    if (choose(item)) continue;
    leftOut.add(item.subject);
    // An earlier, smaller copy is better than none, and its writer would only send it again.
    for (const copy of found) if (copy.subject === item.subject) choose(copy);
  }

  const missing = [...chosen].filter(([key, text]) => synced[key] !== text);
  // If nothing has to be written, items that are over our own limit can stay.
  const canGo = ({ key, subject }: Item): boolean =>
    !chosen.has(key) && (missing.length > 0 || !leftOut.has(subject));
  return {
    missing: Object.fromEntries(missing),
    unwanted: found.filter(canGo).map(({ key }) => key),
    isFull: leftOut.size > 0,
  };
}
