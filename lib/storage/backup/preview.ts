import type { Day } from '../../calendar/day.ts';
import { sum } from '../../daily/counts.ts';
import { readLinks } from '../../links/read.ts';
import { isSame } from '../canonical.ts';
import { friendGroups } from '../kinds/friends.ts';
import { rulesOf } from '../player-records.ts';
import type { Registry } from '../registry.ts';
import { changesFrom, isEmpty, isObject, type Records } from '../store.ts';
import { countLeftOut } from './backup.ts';
import type { GameImports, Import, Replacement } from './import.ts';

type Change = { before: number; after: number };

export type Preview = {
  changesAnything: boolean;
  /** What a record from another site is, and what becomes of its streak. */
  description?: string;
  replacements: Replacement[];
  /** Each game's figures, changed or not. */
  figures: (Change & { name: string })[];
  savedBoards: Change;
  links: Change;
  groups: Change;
  settingsChanged: number;
  /** Games in progress that stay in the backup, since this device has its own. */
  gamesLeftOut: number;
};

function countSavedBoards(registry: Registry, records: Records): number {
  const groups = Object.entries(records).filter(
    ([key]) => rulesOf(registry, key)?.countsAs === 'saved-board',
  );
  return sum(groups.map(([, games]) => (isObject(games) ? Object.keys(games).length : 0)));
}

const countGroups = (records: Records): number =>
  friendGroups.readEach(records).filter(([, { group }]) => group).length;

export function previewOf(
  registry: Registry,
  games: readonly GameImports[],
  found: Import,
  { before, after }: Record<keyof Change, Records>,
  today: Day,
): Preview {
  const figuresOf = (records: Records): [string, number][] =>
    games.flatMap((game) => game.figuresOf(records, today));
  const old = new Map(figuresOf(before));
  const changedSettings = registry.settings.filter(
    (setting) => !isSame(setting.valueIn(before), setting.valueIn(after)),
  );
  return {
    changesAnything: !isEmpty(changesFrom(before, after)),
    description: 'foreign' in found ? found.foreign.describe(before, after, today) : undefined,
    replacements: 'foreign' in found ? found.foreign.replacementsIn(before) : [],
    gamesLeftOut: 'backup' in found ? countLeftOut(registry, before, found.backup) : 0,
    figures: figuresOf(after).map(([name, figure]) => ({
      name,
      before: old.get(name) ?? 0,
      after: figure,
    })),
    savedBoards: {
      before: countSavedBoards(registry, before),
      after: countSavedBoards(registry, after),
    },
    links: { before: readLinks(before).length, after: readLinks(after).length },
    groups: { before: countGroups(before), after: countGroups(after) },
    settingsChanged: changedSettings.length,
  };
}
