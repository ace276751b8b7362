import * as v from 'valibot';
import { Count } from '../../storage/fields.ts';
import { definePlayerData, type Kind, keptByReset } from '../../storage/kind.ts';
import type { Records } from '../../storage/store.ts';
import type { Game } from '../game.ts';
import { progressOf } from './dailies.ts';
import { gameSchema, type WordFields } from './fields.ts';

export const EXTRAS_KEPT = 20;

export type ExtraGame = { board: number; game: Game };

/** Our list, followed by their entries for other boards, as far as there is room. */
export function withOtherBoards<Entry extends { board: number }>(
  ours: Entry[],
  theirs: Entry[],
): Entry[] {
  const others = theirs.filter(({ board }) => ours.every((own) => own.board !== board));
  return [...ours, ...others].slice(0, EXTRAS_KEPT);
}

function restoreExtras(ours: ExtraGame[] | undefined, theirs: ExtraGame[]): ExtraGame[] {
  const furthest = (own: ExtraGame): ExtraGame =>
    theirs.find(
      ({ board, game }) => board === own.board && progressOf(game) > progressOf(own.game),
    ) ?? own;
  return withOtherBoards(ours?.map(furthest) ?? [], theirs);
}

/** The last few games that count for no stats, the latest first: a record for practice, one for challenges. */
export const defineExtraGames = (prefix: string, fields: WordFields): Kind<ExtraGame[]> =>
  definePlayerData(prefix, v.array(v.strictObject({ board: Count, game: gameSchema(fields) })), {
    restore: restoreExtras,
    isPossible: (_, slot) => slot === 'practice' || slot === 'challenge',
    afterReset: keptByReset,
  });

export const readExtraGame = (
  { extras }: { extras: Kind<ExtraGame[]> },
  records: Records,
  slot: string,
  board: number,
): Game | undefined => extras.read(records, slot)?.find((one) => one.board === board)?.game;
