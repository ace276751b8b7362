import * as v from 'valibot';
import { monthOf, utcDay } from '../../../calendar/day.ts';
import { Count, isPossibleTime, recordOf, Time, textLike } from '../../../storage/fields.ts';
import { definePlayerData } from '../../../storage/kind.ts';
import { byEntry, highest, type Merge } from '../../../storage/merge.ts';
import { defineMoves, STAMP_FIELDS } from '../../../storage/moves.ts';
import type { Records } from '../../../storage/store.ts';

const ScoresSchema = v.strictObject({ at: Time, skill: Count, luck: Count });

/** A game's mean skill and luck, and when it was reviewed. */
export type Scores = v.InferOutput<typeof ScoresSchema>;

/** A hash of the game, after its language and a colon unless that is English. */
const GameId = textLike(/^([a-z]{2}:)?[0-9a-z]{1,7}$/);

export const languageOfId = (id: string): string => /^(\w+):/.exec(id)?.[1] ?? 'en';

export const monthOfReview = (at: number): string => monthOf(utcDay(at));

/** The scores of the games that were reviewed in a month, by game. */
export const reviewScores = definePlayerData(
  'wordle-reviews.1',
  recordOf(v.string(), ScoresSchema),
  {
    merge: byEntry(highest(({ at }) => -at)),
    isSynced: false,
    isPossible: (_, id) => /^\d{4}-\d\d$/.test(id),
    empty: {},
    afterReset: () => ({}),
  },
  { reading: 'on-demand', salvage: 'entries' },
);

/** As many as the chart shows. */
export const RECENT_REVIEWS = 30;

type Recent = Record<string, [at: number, skill: number, luck: number]>;

const mergeRecent: Merge<Recent> = (a, b) => {
  const all = Object.entries(byEntry<Recent[string]>(highest(([at]) => at))(a, b));
  all.sort(([id, [at]], [otherId, [otherAt]]) => otherAt - at || (id < otherId ? -1 : 1));
  return Object.fromEntries(all.slice(0, RECENT_REVIEWS));
};

/** The latest of those scores in each language, which sync carries. Each device files them by month. */
export const recentScores = definePlayerData<Recent>(
  'wordle-recent-reviews.1',
  recordOf(GameId, v.strictTuple([Time, Count, Count])),
  {
    merge: mergeRecent,
    isSynced: true,
    lastDayOf: (recent) => utcDay(Math.max(0, ...Object.values(recent).map(([at]) => at))),
    isPossible: (recent, tag) =>
      Object.keys(recent).length <= RECENT_REVIEWS &&
      Object.entries(recent).every(([id, [at]]) => languageOfId(id) === tag && isPossibleTime(at)),
    empty: {},
    afterReset: () => ({}),
  },
);

function monthEntry(records: Records, id: string, scores: Scores): Records {
  const month = monthOfReview(scores.at);
  return reviewScores.entry({ ...reviewScores.read(records, month), [id]: scores }, month);
}

function recentEntry(records: Records, id: string, { at, skill, luck }: Scores): Records {
  const tag = languageOfId(id);
  const recent = mergeRecent(recentScores.read(records, tag) ?? {}, { [id]: [at, skill, luck] });
  return recentScores.entry(recent, tag);
}

/** The months that the recent scores belong in, and the recent ones among the months'. */
export function deriveScores(records: Records): Records {
  const derived = {};
  for (const [, recent] of recentScores.readEach(records)) {
    for (const [id, [at, skill, luck]] of Object.entries(recent))
      Object.assign(derived, monthEntry(derived, id, { at, skill, luck }));
  }
  for (const [, month] of reviewScores.readEach(records)) {
    for (const [id, scores] of Object.entries(month))
      if (v.is(GameId, id)) Object.assign(derived, recentEntry(derived, id, scores));
  }
  return derived;
}

/** Keeps a game's scores, unless it was reviewed before in that month. */
export const reviewMoves = defineMoves(
  'wordle-review.1',
  v.strictObject({ ...STAMP_FIELDS, game: GameId, skill: Count, luck: Count }),
  {
    apply(records, { game, at, skill, luck }) {
      if (reviewScores.read(records, monthOfReview(at))?.[game]) return {};
      const scores = { at, skill, luck };
      return { ...monthEntry(records, game, scores), ...recentEntry(records, game, scores) };
    },
    keysNeeded: ({ at }) => [reviewScores.key(monthOfReview(at))],
  },
);
