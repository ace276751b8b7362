/** Stored values by key, as they were read: unchecked. A `Kind` gives typed access. */
export type Records = Readonly<Record<string, unknown>>;

/** Rejects if another page has taken the lock over. The work is then run again from its start. */
export type CheckLock = () => Promise<void>;

/** A place to keep JSON values, shared by every open page. */
export type Store = {
  keys(): Promise<string[]>;
  /** Leaves out the keys that hold nothing. */
  get(keys: string[]): Promise<Records>;
  /** Writes all of the records or none. A player's input is kept even if the page closes at once. */
  set(records: Records, options?: { isInput: boolean }): Promise<void>;
  remove(keys: string[]): Promise<void>;
  /** Reports changed keys until the returned function is called. */
  watch(listener: (keys: string[]) => void): () => void;
  /** Runs `work` while no other page does. It checks the lock before each write. */
  exclusive<T>(work: (checkLock: CheckLock) => Promise<T>): Promise<T>;
};

export function without(records: Records, keys: readonly string[]): Records {
  return Object.fromEntries(Object.entries(records).filter(([key]) => !keys.includes(key)));
}

/** The records of `after` that are not the very same values in `before`. */
export function changesFrom(before: Records, after: Records): Records {
  return Object.fromEntries(Object.entries(after).filter(([key, value]) => value !== before[key]));
}

export const isEmpty = (records: Records): boolean => Object.keys(records).length === 0;

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** Why the browser refused a read or a write, as far as it matters to a player. */
export type FailureCause = 'full' | 'unavailable';

/** Browsers word it differently, and some give the error a name and no message. */
export function causeOf(error: unknown): FailureCause {
  const text = String(error);
  // Chrome also calls its limits on the rate of writes a quota.
  const isFull = /quota|MAX_ITEMS|NO_(DEVICE_)?SPACE/i.test(text) && !/WRITE_OPERATIONS/.test(text);
  return isFull ? 'full' : 'unavailable';
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
