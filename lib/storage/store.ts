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

export const isEmpty = (records: Records): boolean => Object.keys(records).length === 0;

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
