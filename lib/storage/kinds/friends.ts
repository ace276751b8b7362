import * as v from 'valibot';
import { type Group, withOtherCopy } from '../../sharing/friends/group.ts';
import { Id, listOf, recordOf, textLike, wholeNumber } from '../fields.ts';
import { definePlayerData, defineScratch, keptByReset } from '../kind.ts';

const DaysSchema = v.strictObject({
  first: wholeNumber(-10_000, 3_000_000),
  cells: v.pipe(
    textLike(/^[\w-]+$/),
    v.check((cells) => cells.length % 2 === 0 && cells.length <= 60_000 && !cells.startsWith('AA')),
  ),
});

const GroupSchema: v.GenericSchema<unknown, Group> = v.strictObject({
  name: v.string(),
  people: v.array(
    v.strictObject({
      names: listOf(v.string(), 1, Infinity),
      isMe: v.boolean(),
      isRemoved: v.boolean(),
      results: recordOf(textLike(/^[a-z]+ [a-z]+ [a-z]{2}$/), DaysSchema),
      grids: recordOf(v.string(), v.array(v.string())),
    }),
  ),
});

/** Friends and their results, a record for each group. One that was deleted is empty. */
export const friendGroups = definePlayerData(
  'friends.1',
  v.strictObject({ group: v.optional(GroupSchema) }),
  {
    restore: (ours, theirs) =>
      ours?.group && theirs.group ? { group: withOtherCopy(ours.group, theirs.group) } : theirs,
    empty: {},
    isPossible: (_, id) => v.is(Id, id),
    afterReset: keptByReset,
  },
  { reading: 'on-demand' },
);

/** The id of the group that the Friends screen opens with (`screen`), or that the new tab has a card for (`card`). */
export const shownGroups = defineScratch('friends-shown.1', v.string());

const SharedGameSchema = v.strictObject({
  game: v.string(),
  /** The names by which its game knows the puzzle. */
  puzzles: v.array(v.string()),
  body: v.string(),
  name: v.string(),
  /** `own` is a game that the player has shared, kept to compare an answer with. */
  state: v.picklist(['new', 'seen', 'own']),
});

export type SharedGame = v.InferOutput<typeof SharedGameSchema>;

/** The last few games that were shared to compare, the latest first. Their links bring them back. */
export const sharedGames = defineScratch('shared-games.1', v.array(SharedGameSchema));
