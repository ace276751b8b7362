/** Stored values by key, as they were read: unchecked. A `Kind` gives typed access. */
export type Records = Readonly<Record<string, unknown>>;

/** A place to keep JSON values, shared by every open page. */
export type Store = {
  keys(): Promise<string[]>;
  /** Leaves out the keys that hold nothing. */
  get(keys: string[]): Promise<Records>;
  /** Writes all of the records or none. The write starts at once, so it outlives a closing page. */
  set(records: Records): Promise<void>;
  remove(keys: string[]): Promise<void>;
  /** Reports changed keys until the returned function is called. */
  watch(listener: (keys: string[]) => void): () => void;
  /** Runs `work` while no other page does. */
  exclusive<T>(work: () => Promise<T>): Promise<T>;
  /** Whether a read under `exclusive` is sure to see every earlier write of another page. */
  isCoherent: boolean;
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
