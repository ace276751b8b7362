import * as v from 'valibot';
import type { Day } from '../calendar/day.ts';
import type { Records } from './store.ts';

/** How the records of any kind are read. By default they are all read when a page opens. */
type Reading = {
  /**
   * `on-demand` is for records that grow without end, which are read only when asked for. `alone`
   * is for those that change at every key or second, and can be read again without the others.
   */
  reading?: 'on-demand' | 'alone';
  /** The record is made of independent entries, so the sound ones of a damaged record are kept. */
  salvage?: 'entries';
  /** Where kinds share a prefix, whether a value is of this one. Exactly one claims each value. */
  claims?(value: unknown): boolean;
  /** What stats and cards need of a record that is not synced. It must not change at every key. */
  forHistory?(value: unknown, id: string): unknown;
};

/** All the records on each side of an import or an Undo, and the id of the one in question. */
export type Sides = { ours: Records; theirs: Records; id: string };

type Restore<T> = {
  /** The record after an import or an Undo. Where there is a merge, `ours` has been through it. */
  restore(ours: T | undefined, theirs: T, sides: Sides): T | undefined;
  /** The records of other kinds that change with it, which the other side need not have. */
  restoredWith?(sides: Sides): Records;
  /** Whether `theirs` holds a game in progress that has to give way to one of this device's. */
  leavesOut?(ours: T, theirs: T, sides: Sides): boolean;
};

type Merged<T> = Partial<Restore<T>> & {
  /**
   * Commutative, associative and idempotent, so that copies agree in whatever order they meet. A
   * released merge never changes: two builds that disagreed would undo each other's writes for ever.
   */
  merge(a: T, b: T): T;
  isSynced: boolean;
  /** The last day that the record tells of. When sync is full, the oldest records leave it first. */
  lastDayOf?(value: T, id: string): Day;
};

/** For what cannot be merged, such as the one Unlimited game of a device. */
type Unmerged<T> = Restore<T> & { merge?: never; isSynced?: never; lastDayOf?: never };

/** The player's data is in every backup, and whatever a reset takes from it comes back with Undo. */
export type PlayerRules<T> = (Merged<T> | Unmerged<T>) & {
  /** What a reset on that day leaves of the record. */
  afterReset(value: T, day: Day, id: string): T;
  /** The value that a reset leaves in place of a record. It is never sent or exported. */
  empty?: T;
  /** Whether play could have made this record under this id. */
  isPossible(value: T, id: string): boolean;
  /** What a backup holds of the record, where that is not all of it. */
  forBackup?(value: T): T | undefined;
  /** The record has an entry for each day of a month. Only recent days are read at start, and synced. */
  isByDay?: boolean;
  /** The record's id is that of the one install that adds to it. */
  isPerInstall?: boolean;
  /** What an entry of the record, or the record as a whole, counts as. */
  countsAs?: 'saved-board' | 'result';
};

/** One version of one kind of record. Its keys are its prefix, alone or with a dot and an id. */
export type Kind<T> = Reading & {
  prefix: string;
  /** Whether this is the player's data. Scratch stays on its device, and a reset does not touch it. */
  playerData: PlayerRules<T> | undefined;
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

/** The `afterReset` of what is no part of the stats. */
export const keptByReset = <T>(value: T): T => value;

function defineKind<T>(
  prefix: string,
  schema: v.GenericSchema<unknown, T>,
  traits: Reading & Pick<Kind<T>, 'playerData'>,
): Kind<T> {
  const beforeId = `${prefix}.`;
  const key = (id?: string): string => (id ? beforeId + id : prefix);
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

/**
 * A kind of what the player has done or chosen.
 *
 * @param prefix A name and a version, such as `link.1`, and at most one more part.
 */
export const definePlayerData = <T>(
  prefix: string,
  schema: v.GenericSchema<unknown, T>,
  playerData: PlayerRules<NoInfer<T>>,
  reading: Reading = {},
): Kind<T> => defineKind(prefix, schema, { ...reading, playerData });

/** A kind of what a page or a device notes for itself, such as a half-typed word. */
export const defineScratch = <T>(
  prefix: string,
  schema: v.GenericSchema<unknown, T>,
  reading: Reading = {},
): Kind<T> => defineKind(prefix, schema, { ...reading, playerData: undefined });
