import type { Day } from '../calendar/day.ts';
import { dayOfDate, yearOf } from '../calendar/day.ts';
import { streaksOf } from '../daily/streak.ts';
import type { Week } from '../daily/week.ts';
import { weekOf } from '../daily/week.ts';
import { daysIntoYear, digitAt, writeDigits } from '../daily/year.ts';
import { linkDailies, linkTicks } from '../storage/kinds/links.ts';
import type { Records } from '../storage/store.ts';
import type { Link } from './read.ts';
import { readLinks } from './read.ts';

/** A link that the player opens every day, such as a crossword elsewhere. */
export type LinkDaily = Link & { counts: boolean; isTicked: boolean; streak: number; week: Week };

const HIGHEST_DIGIT = 63;

const yearId = (linkId: string, day: Day): string => `${linkId}-${yearOf(day)}`;

function tickedDays(records: Records, linkId: string): Day[] {
  return linkTicks
    .readEach(records)
    .filter(([id]) => id.startsWith(linkId))
    .flatMap(([id, year]) =>
      [...year].flatMap((_, at) =>
        digitAt(year, at) % 2 ? dayOfDate(Number(id.slice(-4)), 1, 1) + at : [],
      ),
    );
}

export function readLinkDailies(records: Records, today: Day): LinkDaily[] {
  return readLinks(records).flatMap((link) => {
    const { isDaily, counts = false } = linkDailies.read(records, link.id) ?? {};
    if (!isDaily) return [];
    const won = tickedDays(records, link.id);
    const { streak } = streaksOf({ won, isLost: () => false, isYesterdayOpen: false }, today);
    const week = weekOf((day) => (won.includes(day) ? 'won' : 'unplayed'), streak, today);
    return { ...link, counts, isTicked: won.includes(today), streak, week };
  });
}

/** The record that sets a day's tick, or takes it back. */
export function tickEntry(records: Records, linkId: string, day: Day, isTicked: boolean): Records {
  const at = daysIntoYear(day);
  const year = (linkTicks.read(records, yearId(linkId, day)) ?? '').padEnd(at + 1, writeDigits(0));
  const count = digitAt(year, at);
  if (count % 2 === Number(isTicked) || count === HIGHEST_DIGIT) return {};
  return linkTicks.entry(
    year.slice(0, at) + writeDigits(count + 1) + year.slice(at + 1),
    yearId(linkId, day),
  );
}
