import * as v from 'valibot';
import { utcDay } from '../../calendar/day.ts';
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
