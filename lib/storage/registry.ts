import { type Day, monthOf } from '../calendar/day.ts';
import type { DayStatus } from '../daily/status.ts';
import type { DailyStreaks } from '../daily/streak.ts';
import type { LanguageTag } from '../words/languages/tags.ts';
import { CLEARED_KINDS } from './cleared.ts';
import type { Kind } from './kind.ts';
import { dailyChoices } from './kinds/daily-choices.ts';
import { endsTold, enoughOn, enoughOnV1, lastNewTabOn } from './kinds/days.ts';
import {
  allDoneOn,
  chosenHere,
  flags,
  formDrafts,
  gameLanguages,
  heldSettings,
  lastGame,
  lastGameOfVersion1,
} from './kinds/device.ts';
import { firstStreaks } from './kinds/first-streaks.ts';
import { friendGroups, sharedGames, shownGroups } from './kinds/friends.ts';
import { epochs, install, syncStatus } from './kinds/install-and-sync.ts';
import { linkDailies, links, linkTicks } from './kinds/links.ts';
import { photos, shownPhoto } from './kinds/photo.ts';
import { SETTINGS, type Setting } from './kinds/settings.ts';
import type { MoveKind, Stamp } from './moves.ts';
import type { Records } from './store.ts';

/** `isKeptUp` makes its daily one of the player's, unless they have switched that off. */
export type PlayedLanguage = {
  language: LanguageTag;
  isKeptUp: boolean;
  /** Its streaks, if they were counted on the way. */
  streaks?: DailyStreaks;
};

/** All that storage, sync and backups need to know of one game. */
export type GameRecords = {
  kinds: readonly Kind<unknown>[];
  settings: readonly Setting<unknown>[];
  /** Every version of its moves: one of an earlier release may still be waiting. */
  moves: readonly MoveKind<Stamp>[];
  /** The records that follow from these, such as the results that saved games have earned. */
  derive(records: Records): Records;
  /** How far the player is with a day's puzzle. */
  statusOn(records: Records, day: Day, language: LanguageTag): DayStatus;
  /** Whether results from another site could still join a streak that has ended to today. */
  canMend?(records: Records, lastDay: Day, today: Day, language: LanguageTag): boolean;
  streaksOn?(records: Records, today: Day, language: LanguageTag): DailyStreaks;
  /**
   * For a game with a daily in each language: those that the player has played or, with none, the
   * one that they would play.
   */
  languagesIn?(records: Records, today: Day, interfaceTag: LanguageTag): PlayedLanguage[];
  /** The on-demand records that hold the selected boards, if the game cannot open without them. */
  selectedKeys?(records: Records): string[];
};

/**
 * The kinds of the shell and of some games. A key of any other kind is left alone: it belongs to a
 * later version, or to a game that this page has not loaded.
 */
export type Registry = {
  games: readonly GameRecords[];
  kinds: readonly Kind<unknown>[];
  settings: readonly Setting<unknown>[];
  /** Every kind whose prefix the key has. */
  kindsOf(key: string): readonly Kind<unknown>[];
  /** The kind of a record. */
  kindOf(key: string, value: unknown): Kind<unknown> | undefined;
};

const SHELL_KINDS = [
  lastGame,
  lastGameOfVersion1,
  gameLanguages,
  flags,
  formDrafts,
  allDoneOn,
  heldSettings,
  chosenHere,
  install,
  epochs,
  syncStatus,
  links,
  linkDailies,
  linkTicks,
  enoughOn,
  enoughOnV1,
  endsTold,
  lastNewTabOn,
  photos,
  shownPhoto,
  dailyChoices,
  firstStreaks,
  friendGroups,
  shownGroups,
  sharedGames,
  ...CLEARED_KINDS,
];

export function createRegistry(games: readonly GameRecords[]): Registry {
  // Games may share a setting.
  const settings = [
    ...new Set([...Object.values(SETTINGS), ...games.flatMap((game) => game.settings)]),
  ];
  const kinds: Kind<unknown>[] = [
    ...SHELL_KINDS,
    ...settings,
    ...games.flatMap((game) => [...game.kinds, ...game.moves]),
  ];
  const byPrefix = new Map<string, Kind<unknown>[]>();
  for (const kind of kinds) byPrefix.set(kind.prefix, [...(byPrefix.get(kind.prefix) ?? []), kind]);

  function kindsOf(key: string): readonly Kind<unknown>[] {
    const [, nameAndVersion = '', third = ''] = /^([^.]*\.[^.]*)(\.[^.]*)?/.exec(key) ?? [];
    return byPrefix.get(nameAndVersion) ?? byPrefix.get(nameAndVersion + third) ?? [];
  }

  return {
    games,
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

/** The keys of the records that have an entry for each game's daily of that day. */
export const dailyKeysOn = ({ kinds }: Registry, day: Day): string[] =>
  kinds.filter((kind) => kind.playerData?.isByDay).map((kind) => kind.key(monthOf(day)));

export function damagedKeys(registry: Registry, records: Records): string[] {
  return Object.keys(records).filter((key) => {
    const kind = registry.kindOf(key, records[key]);
    return kind && kind.parse(records[key]) === undefined;
  });
}
