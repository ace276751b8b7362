import type { Day } from '../../calendar/day.ts';
import type { Steps } from '../../steps.ts';
import { dayOfNumber, type SharedResult, seriesId } from '../results/result.ts';
import { cellOf, cellsIn, daysOf, outcomeIn } from './days.ts';
import {
  GRID_DAYS,
  type Group,
  gridKey,
  keptName,
  newPerson,
  type Person,
  personNamed,
} from './group.ts';

export const SKIP_REASONS = [
  'known',
  'second',
  'other',
  'practice',
  'list',
  'future',
  'removed',
  'left-out',
] as const;

export type SkipReason = (typeof SKIP_REASONS)[number];

/** Whose a result is: a person's by their name, the player's own, or nobody's. */
export type Owner = { name: string } | 'me' | 'nobody';

export type Addition = {
  group: Group;
  /** How many results are new, by series. */
  added: Map<string, number>;
  skipped: Map<SkipReason, number>;
};

const RESULTS_PER_STEP = 500;

/** Why a result is in no table, whoever's it is. A friend in the east may be a day ahead. */
export function unfitness(result: SharedResult, today: Day): SkipReason | undefined {
  if (result.mode !== 'daily') return result.mode;
  return dayOfNumber(result, result.number ?? 0) > today + 1 ? 'future' : undefined;
}

type Draft = { person: Person; cells: Map<string, Map<Day, string>> };

/**
 * A day's first result stands, and one with a grid before one without, which may be mere talk. In a
 * game of points play goes on, so there the highest stands.
 *
 * @param replaces These results take the place of those that the group has.
 */
export function* withResults(
  group: Group,
  results: readonly SharedResult[],
  ownerOf: (result: SharedResult) => Owner,
  today: Day,
  replaces = false,
): Steps<Addition> {
  const people = [...group.people];
  const drafts = new Map<Person, Draft>();
  const replaced = new Set<string>();
  const byName = new Map<string, Person | undefined>();
  const [added, skipped] = [new Map<string, number>(), new Map<SkipReason, number>()];

  function personOf(owner: Exclude<Owner, 'nobody'>): Person {
    const given = owner === 'me' ? '' : owner.name;
    const seen = byName.get(given);
    if (seen) return seen;
    const name = keptName(given);
    const known = name ? personNamed({ ...group, people }, name) : people.find(({ isMe }) => isMe);
    const person = known ?? newPerson(name, !name);
    if (!known) people.push(person);
    byName.set(given, person);
    return person;
  }

  function add(result: SharedResult): SkipReason | undefined {
    const owner = ownerOf(result);
    if (owner === 'nobody') return 'left-out';
    const person = personOf(owner);
    if (person.isRemoved) return 'removed';
    const draft = drafts.get(person) ?? {
      person: { ...person, grids: { ...person.grids } },
      cells: new Map(),
    };
    drafts.set(person, draft);
    const [series, day] = [seriesId(result), dayOfNumber(result, result.number ?? 0)];
    const cells = draft.cells.get(series) ?? cellsIn(person.results[series]);
    draft.cells.set(series, cells);
    const [cell, before] = [cellOf(result), cells.get(day)];
    const place = replaces && `${people.indexOf(person)} ${series} ${day}`;
    const givesWay = place && !replaced.has(place) && replaced.add(place);
    if (cell === before) return 'known';
    if (before && !givesWay && (result.points ?? 0) <= (outcomeIn(before, true).points ?? 0))
      return 'second';
    cells.set(day, cell);
    if (day > today - GRID_DAYS) draft.person.grids[gridKey(series, day)] = result.grid;
    added.set(series, (added.get(series) ?? 0) + 1);
  }

  for (const hasGrid of [true, false]) {
    for (const [at, result] of results.entries()) {
      const reason =
        result.grid.length > 0 === hasGrid && (unfitness(result, today) ?? add(result));
      if (reason) skipped.set(reason, (skipped.get(reason) ?? 0) + 1);
      if (at % RESULTS_PER_STEP === 0) yield;
    }
  }

  for (const [original, { person, cells }] of drafts) {
    const changed = [...cells].map(([series, played]) => [series, daysOf(played)]);
    const grids = Object.entries(person.grids).filter(
      ([key]) => Number(key.split(' ').at(-1)) > today - GRID_DAYS,
    );
    people[people.indexOf(original)] = {
      ...person,
      results: { ...person.results, ...Object.fromEntries(changed) },
      grids: Object.fromEntries(grids),
    };
    yield;
  }
  return { group: { ...group, people }, added, skipped };
}
