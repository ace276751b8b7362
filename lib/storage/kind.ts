import * as v from 'valibot';
import type { Day } from '../calendar/day.ts';
import type { Records } from './store.ts';

/** How two copies of a record are brought together, by sync and by backups alike. */
export type SyncRules<T> = {
  /** Commutative, associative and idempotent, so that copies agree in whatever order they meet. */
  merge(a: T, b: T): T;
  /** Whether play could have made this record under this id. */
  isPossible(value: T, id: string): boolean;
  /** The value that a reset leaves in place of a record. It is never sent or exported. */
  empty?: T;
};

/** How a backup treats a record, where that is not simply to merge it. */
type BackupRules<T> = {
  /** Which records of a kind that is not syncable a backup holds. */
  holds?(id: string): boolean;
  /** Which values of a syncable kind a backup leaves out. */
  omits?(value: T): boolean;
  /** The record after an import. For a syncable kind, `ours` already has the backup merged in. */
  restore(ours: T | undefined, theirs: T): T;
};

/** With no traits, a record is read at start, stays on its device, and is untouched by a reset. */
export type Traits<T> = {
  /**
   * `on-demand` is for records that grow without end, which are read only when asked for. `alone`
   * is for those that change at every key or second, and can be read again without the others.
   */
  reading?: 'on-demand' | 'alone';
  /** The record is a month of saved dailies. Only the recent days are read at start, and synced. */
  isByDay?: boolean;
  /** The record is synced, and is in backups. */
  syncable?: SyncRules<T>;
  backup?: BackupRules<T>;
  /** What a reset on that day leaves of the record. */
  afterReset?(value: T, day: Day, id: string): T;
  /** The record is made of independent entries, so the sound ones of a damaged record are kept. */
  salvage?: 'entries';
  /** The record's id is that of the one install that adds to it. */
  isPerInstall?: boolean;
  /** Where kinds share a prefix, whether a value is of this one. Exactly one claims each value. */
  claims?(value: unknown): boolean;
};

/** One version of one kind of record. Its keys are its prefix, alone or with a dot and an id. */
export type Kind<T> = Traits<T> & {
  prefix: string;
  key(id?: string): string;
  /** The id in one of this kind's keys, or '' if it has none. */
  idOf(key: string): string;
  ids(records: Records): string[];
  /** The value if it fits the schema. */
  parse(value: unknown): T | undefined;
  /** The record, unless it is missing or damaged. */
  read(records: Records, id?: string): T | undefined;
  /** Every sound record of this kind that has an id. */
  readEach(records: Records): [id: string, value: T][];
  entry(value: T, id?: string): Records;
};

/** @param prefix A name and a version, such as `flag.1`, and at most one more part. */
export function defineKind<T>(
  prefix: string,
  schema: v.GenericSchema<unknown, T>,
  traits: Traits<NoInfer<T>> = {},
): Kind<T> {
  const beforeId = `${prefix}.`;
  const key = (id?: string): string => (id === undefined ? prefix : beforeId + id);
  const idOf = (ownKey: string): string => ownKey.slice(beforeId.length);
  const ids = (records: Records): string[] =>
    Object.keys(records)
      .filter((other) => other.startsWith(beforeId))
      .map(idOf);

  // The same stored object gives the same parsed one, so views of it need not update.
  const parsed = new WeakMap<object, T | undefined>();
  function parse(value: unknown): T | undefined {
    if (value === undefined) return;
    const isObject = typeof value === 'object' && value !== null;
    if (isObject && parsed.has(value)) return parsed.get(value);
    const result = v.safeParse(schema, value);
    const output = result.success ? result.output : undefined;
    if (isObject) parsed.set(value, output);
    return output;
  }

  const read: Kind<T>['read'] = (records, id) => parse(records[key(id)]);

  return {
    ...traits,
    prefix,
    key,
    idOf,
    ids,
    parse,
    read,
    readEach: (records) =>
      ids(records).flatMap((id): [string, T][] => {
        const value = read(records, id);
        return value === undefined ? [] : [[id, value]];
      }),
    entry: (value, id) => ({ [key(id)]: value }),
  };
}
