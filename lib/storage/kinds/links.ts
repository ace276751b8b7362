import * as v from 'valibot';
import { dayOfDate, utcDay } from '../../calendar/day.ts';
import { digitAt, writeDigits } from '../../daily/year.ts';
import { Id, isPossibleTime, Time, textLike } from '../fields.ts';
import { definePlayerData, keptByReset } from '../kind.ts';
import { highest } from '../merge.ts';

const LinkSchema = v.strictObject({
  name: v.string(),
  url: textLike(/^https?:\/\/\S{1,1000}$/),
  /** Links stand in the order of these. Moving one changes only its own. */
  order: v.number(),
});

export type StoredLink = v.InferOutput<typeof LinkSchema>;

/** The new tab's links, a record each. One that was removed keeps only its stamp. */
export const links = definePlayerData(
  'link.1',
  v.strictObject({ stamp: Time, link: v.optional(LinkSchema) }),
  {
    merge: highest(({ stamp }) => stamp),
    isSynced: true,
    lastDayOf: ({ stamp, link }) => (link ? Infinity : utcDay(stamp)),
    isPossible: ({ stamp }, id) => isPossibleTime(stamp) && v.is(Id, id),
    afterReset: keptByReset,
  },
);

/** Whether a link is a daily, and whether it `counts` in the badge and in “done for today”. The id is the link's. */
export const linkDailies = definePlayerData(
  'link-daily.1',
  v.strictObject({ stamp: Time, isDaily: v.boolean(), counts: v.boolean() }),
  {
    merge: highest(({ stamp }) => stamp),
    isSynced: true,
    lastDayOf: ({ stamp, isDaily }) => (isDaily ? Infinity : utcDay(stamp)),
    isPossible: ({ stamp }, id) => isPossibleTime(stamp) && v.is(Id, id),
    afterReset: keptByReset,
  },
);

/**
 * A digit for each day of a year, which counts how often its tick was set or taken back: an odd one
 * is a tick. The id is the link's, a hyphen and the year.
 */
export const linkTicks = definePlayerData('link-ticks.1', textLike(/^[\w-]{0,366}$/), {
  merge: (a, b) =>
    writeDigits(
      ...Array.from({ length: Math.max(a.length, b.length) }, (_, at) =>
        Math.max(digitAt(a, at), digitAt(b, at)),
      ),
    ),
  isSynced: true,
  lastDayOf: (_, id) => dayOfDate(Number(id.slice(-4)), 12, 31),
  isPossible: (_, id) => /^[0-9a-z]{12}-\d{4}$/.test(id),
  afterReset: keptByReset,
});
