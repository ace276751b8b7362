import * as v from 'valibot';
import { type Day, monthOf } from '../../../calendar/day.ts';
import { defineResults, type ResultsKind } from '../../../daily/results.ts';
import { defineSavedGames, type SavedGamesKind } from '../../../daily/saved-games.ts';
import type { Game } from '../../../guessing/game.ts';
import { WIDE_WORD_FIELDS } from '../../../guessing/records/fields.ts';
import type { GuessingKinds } from '../../../guessing/records/kinds.ts';
import { isSame } from '../../../storage/canonical.ts';
import { Count, DayNumber } from '../../../storage/fields.ts';
import { definePlayerData, type Kind, keptByReset, type Sides } from '../../../storage/kind.ts';
import { union } from '../../../storage/merge.ts';
import { defineMoves, type MoveKind, STAMP_FIELDS, type Stamp } from '../../../storage/moves.ts';
import type { Records } from '../../../storage/store.ts';

/** A strict game is stored as a hard one. These say which games were begun in strict mode. */
export type StrictKinds = {
  /** For each daily, the first guesses that were made in strict mode, on any device. */
  strictOpeners: SavedGamesKind<string[]>;
  /** Earlier releases marked the day, and not the game. These marks are read, and no more are made. */
  strictDays: ResultsKind<true>;
  /** The last few boards of each other slot. */
  strictBoards: Kind<Mark[]>;
};

type Mark = { board: number };

const { Word } = WIDE_WORD_FIELDS;

/** The games of a slot by their board's number: this device's, a backup's, and those after its import. */
function gamesOf(
  usual: GuessingKinds,
  evasive: GuessingKinds,
  { ours, theirs, id: slot }: Sides,
): Map<number, Game | undefined>[] {
  function sidesOf<T>(kind: Kind<T>, id: string): (T | undefined)[] {
    const [own, other] = [kind.read(ours, id), kind.read(theirs, id)];
    return [own, other, other && kind.playerData?.restore?.(own, other, { ours, theirs, id })];
  }
  if (slot === 'practice' || slot === 'challenge')
    return sidesOf(usual.extras, slot).map(
      (extras) => new Map(extras?.map(({ board, game }) => [board, game])),
    );
  return sidesOf((slot === 'variant' ? evasive : usual).unlimited, '').map(
    (state) => new Map(state && [[state.round, state.game]]),
  );
}

export function defineStrictKinds(usual: GuessingKinds, evasive: GuessingKinds): StrictKinds {
  /** A mark comes along only with its game, which may get another number here. */
  function restore(ours: Mark[] | undefined, theirs: Mark[], sides: Sides): Mark[] | undefined {
    const [before, other, after = []] = gamesOf(usual, evasive, sides);
    const taken = [...after].filter(([board, game]) => !isSame(game, before?.get(board)));
    if (taken.length === 0) return ours;
    const marked = taken.filter(([, game]) =>
      theirs.some(({ board }) => isSame(other?.get(board), game)),
    );
    const others = ours?.filter(({ board }) => taken.every(([number]) => number !== board)) ?? [];
    return [...marked.map(([board]) => ({ board })), ...others];
  }

  return {
    strictOpeners: defineSavedGames(usual.prefixOf('strict-openers'), {
      game: v.array(Word),
      merge: union,
      isNote: true,
    }),
    strictDays: defineResults(usual.prefixOf('strict'), {
      width: 1,
      yearPattern: /^[AB]{0,366}$/,
      resultOf: () => true,
      mergeCells: () => 'B',
    }),
    strictBoards: definePlayerData(
      usual.prefixOf('strict-board'),
      v.array(v.strictObject({ board: Count })),
      { restore, isPossible: (_, slot) => /^[a-z]+$/.test(slot), afterReset: keptByReset },
      { reading: 'alone' },
    ),
  };
}

type Opening = Stamp & { day: Day; opener: string };

/** Notes that a daily's first guess was made in strict mode. */
export function strictMovesOf({ strictOpeners }: StrictKinds): MoveKind<Opening> {
  const schema = v.strictObject({ ...STAMP_FIELDS, day: DayNumber, opener: Word });
  return defineMoves(strictOpeners.prefix.replace('openers', 'move'), schema, {
    apply(records, { day, opener }) {
      const openers = union(strictOpeners.readDaily(records, day) ?? [], [opener]);
      return strictOpeners.dailyEntry(records, day, openers);
    },
    keysNeeded: ({ day }) => [strictOpeners.key(monthOf(day))],
  });
}

/** A mark on the day counts as well as the openers, since earlier releases stored only the mark. */
export const wasDailyBegunStrictly = (
  { strictOpeners, strictDays }: StrictKinds,
  records: Records,
  day: Day,
  { guesses: [opener = ''] }: Game,
): boolean =>
  strictOpeners.readDaily(records, day)?.includes(opener) || !!strictDays.readDay(records, day);
