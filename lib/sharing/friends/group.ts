import type { Day } from '../../calendar/day.ts';
import { cellsIn, type Days, daysOf } from './days.ts';

/** Characters, of a person or a group. */
export const LONGEST_NAME = 60;

/** Only the latest grids are shown, and years of them would be large. */
export const GRID_DAYS = 7;

export type Person = {
  /** The one on show, and then the others that chats have for them. The player's own may be empty. */
  names: string[];
  isMe: boolean;
  /** Their results are gone, and are left out of later pastes. */
  isRemoved: boolean;
  /** By series. */
  results: Record<string, Days>;
  /** The grids of the last few days, by series and day. */
  grids: Record<string, string[]>;
};

export type Group = { name: string; people: Person[] };

export const gridKey = (series: string, day: Day): string => `${series} ${day}`;

export const keptName = (typed: string): string =>
  [...typed.replace(/\s+/g, ' ').trim().normalize('NFC')].slice(0, LONGEST_NAME).join('');

export const nameOf = ({ names: [name = ''] }: Person): string => name;

export const newPerson = (name: string, isMe = false): Person => ({
  names: [name],
  isMe,
  isRemoved: false,
  results: {},
  grids: {},
});

const isNamed = ({ names }: Person, name: string): boolean =>
  names.some((own) => own.toLowerCase() === name.toLowerCase());

export const personNamed = ({ people }: Group, name: string): Person | undefined =>
  people.find((person) => isNamed(person, name));

export const membersOf = ({ people }: Group): Person[] =>
  people.filter(({ isRemoved }) => !isRemoved);

/** The first with the other's names, and with the other's results on days that they lack. */
function joined(kept: Person, other: Person): Person {
  const results = { ...kept.results };
  for (const [series, days] of Object.entries(other.results))
    results[series] = daysOf(new Map([...cellsIn(days), ...cellsIn(kept.results[series])]));
  const names = [...kept.names, ...other.names.filter((name) => !isNamed(kept, name))].filter(
    Boolean,
  );
  return {
    ...kept,
    names: names.length > 0 ? names : [''],
    ...(!kept.isRemoved && { results, grids: { ...other.grids, ...kept.grids } }),
  };
}

/** Changes the person of that name. Nothing in their place takes them out. */
function withPerson(group: Group, name: string, change: (person: Person) => Person | []): Group {
  const changed = personNamed(group, name);
  return { ...group, people: group.people.flatMap((one) => (one === changed ? change(one) : one)) };
}

/** The old name is still known, since the chat goes on using it. */
export const withRenamed = (group: Group, name: string, to: string): Group =>
  withPerson(group, name, (person) => ({
    ...person,
    names: [...new Set([to, ...person.names.filter(Boolean)])],
  }));

export function withMerged(group: Group, name: string, into: string): Group {
  const [merged, kept] = [personNamed(group, name), personNamed(group, into)];
  if (!merged || !kept || merged === kept) return group;
  const both = { ...joined(kept, merged), isMe: kept.isMe || merged.isMe };
  return withPerson(
    withPerson(group, name, () => []),
    into,
    () => both,
  );
}

export const withRemoved = (group: Group, name: string): Group =>
  withPerson(group, name, ({ names }) =>
    name ? { ...newPerson(name), names, isRemoved: true } : [],
  );

/** Lets later pastes bring a removed person in again. */
export const withForgotten = (group: Group, name: string): Group =>
  withPerson(group, name, () => []);

/** Says which person the player is or, with no name, that they are none of those named. */
export function withMe(group: Group, name: string): Group {
  const whole = name ? withMerged(group, '', name) : group;
  const me = personNamed(whole, name);
  return { ...whole, people: whole.people.map((one) => ({ ...one, isMe: one === me })) };
}

/** Our copy of a group, with the people and results that only the other has. */
export function withOtherCopy(ours: Group, theirs: Group): Group {
  let people = ours.people;
  for (const other of theirs.people) {
    const isSame = (one: Person): boolean =>
      other.names.some((name) => isNamed(one, name)) || (one.isMe && other.isMe && !nameOf(other));
    // The other copy may have merged two of ours. One that was removed here stays apart.
    const [own, ...twins] = people
      .filter(isSame)
      .sort((a, b) => Number(a.isRemoved) - Number(b.isRemoved));
    const merged = twins.filter(({ isRemoved }) => !isRemoved);
    const names = other.names.filter((name) => !people.some((one) => isNamed(one, name)));
    const isMe = other.isMe && !people.some((one) => one.isMe);
    people = own
      ? people
          .filter((one) => !merged.includes(one))
          .map((one) =>
            one === own
              ? {
                  ...[...merged, { ...other, names }].reduce(joined, own),
                  isMe: [own, ...merged].some((each) => each.isMe),
                }
              : one,
          )
      : [...people, { ...other, isMe }];
  }
  return { ...ours, people };
}
