import type { Day } from '../calendar/day.ts';
import { monthOf } from '../calendar/day.ts';
import type { DayStatus } from '../daily/status.ts';
import type { Kind } from './kind.ts';
import { allDoneOn, flags, formDrafts, lastGame, lastNewerGame } from './kinds/device.ts';
import type { Setting } from './kinds/settings.ts';
import { SETTINGS } from './kinds/settings.ts';
import type { MoveKind, Stamp } from './moves.ts';
import type { Records } from './store.ts';

/** All that storage, sync and backups need to know of one game. */
export type GameRecords = {
  kinds: readonly Kind<unknown>[];
  settings: readonly Setting<unknown>[];
  /** Every version of its moves: one of an earlier release may still be waiting. */
  moves: readonly MoveKind<Stamp>[];
  /** The results that the saved games among these records have earned. */
  resultsOf(records: Records): Records;
  /** How far the player is with a day's puzzle. */
  statusOn(records: Records, day: Day): DayStatus;
  /** The on-demand records that hold the selected boards, if the game cannot open without them. */
  selectedKeys?(records: Records): string[];
};

/** What a game's first board is drawn from. Its moves are known only well enough to see that some wait. */
export type BoardRecords = Pick<GameRecords, 'kinds' | 'settings' | 'selectedKeys'> & {
  unreadMoves: readonly Kind<unknown>[];
};

/**
 * The kinds of the shell and of some games. A key of any other kind is left alone: it belongs to a
 * later version, or to a game that this page has not loaded.
 */
export type Registry = {
  /** Those that have loaded whole. */
  games: readonly GameRecords[];
  /** Those, and the ones of which only the board's records have. */
  parts: readonly (GameRecords | BoardRecords)[];
  kinds: readonly Kind<unknown>[];
  settings: readonly Setting<unknown>[];
  /** Every kind whose prefix the key has. */
  kindsOf(key: string): readonly Kind<unknown>[];
  /** The kind of a record. */
  kindOf(key: string, value: unknown): Kind<unknown> | undefined;
};

const FIRST_KINDS = [lastGame, lastNewerGame, flags, formDrafts, allDoneOn];

/** The rest of the shell's kinds, and what makes a setting a synced one. */
export type LaterKinds = {
  kinds: readonly Kind<unknown>[];
  synced(setting: Setting<unknown>): Setting<unknown>;
};

export function createRegistry(parts: Registry['parts'], later?: LaterKinds): Registry {
  // Games may share a setting.
  const settings = [
    ...new Set([...Object.values(SETTINGS), ...parts.flatMap((part) => part.settings)]),
  ].map((setting) => later?.synced(setting) ?? setting);
  const kinds: Kind<unknown>[] = [
    ...FIRST_KINDS,
    ...(later?.kinds ?? []),
    ...settings,
    ...parts.flatMap((part) => [
      ...part.kinds,
      ...('moves' in part ? part.moves : part.unreadMoves),
    ]),
  ];
  const byPrefix = new Map<string, Kind<unknown>[]>();
  for (const kind of kinds) byPrefix.set(kind.prefix, [...(byPrefix.get(kind.prefix) ?? []), kind]);

  function kindsOf(key: string): readonly Kind<unknown>[] {
    const [, nameAndVersion = '', third = ''] = /^([^.]*\.[^.]*)(\.[^.]*)?/.exec(key) ?? [];
    return byPrefix.get(nameAndVersion) ?? byPrefix.get(nameAndVersion + third) ?? [];
  }

  return {
    games: parts.filter((part) => 'moves' in part),
    parts,
    kinds,
    settings,
    kindsOf,
    kindOf: (key, value) => kindsOf(key).find((kind) => kind.claims?.(value) ?? true),
  };
}

export const isReadOnDemand = (registry: Registry, key: string): boolean =>
  registry.kindsOf(key).some((kind) => kind.reading === 'on-demand');

export const isReadAlone = (registry: Registry, key: string): boolean =>
  registry.kindsOf(key).some((kind) => kind.reading === 'alone');

/** The keys of the records that hold each game's saved daily of that day. */
export const dailyKeysOn = ({ kinds }: Registry, day: Day): string[] =>
  kinds.filter((kind) => kind.isByDay).map((kind) => kind.key(monthOf(day)));

export function damagedKeys(registry: Registry, records: Records): string[] {
  return Object.keys(records).filter((key) => {
    const kind = registry.kindOf(key, records[key]);
    return kind && kind.parse(records[key]) === undefined;
  });
}
