import type { Day } from '../../../calendar/day.ts';
import { defineSavedGames } from '../../../daily/saved-games.ts';
import { outcomeOf } from '../../../guessing/game.ts';
import { type DailyGame, dailySchema, progressOf } from '../../../guessing/records/dailies.ts';
import type { ExtraGame } from '../../../guessing/records/extras.ts';
import { WIDE_WORD_FIELDS } from '../../../guessing/records/fields.ts';
import { defineGuessingKinds } from '../../../guessing/records/kinds.ts';
import { recordOf } from '../../../storage/fields.ts';
import type { Kind } from '../../../storage/kind.ts';
import { byEntry, highest } from '../../../storage/merge.ts';
import type { Records } from '../../../storage/store.ts';
import { ENGLISH_KINDS as first, type WordleKinds } from './kinds.ts';

const { Word } = WIDE_WORD_FIELDS;

const second = defineGuessingKinds((name) => `wordle-${name}.2`, WIDE_WORD_FIELDS);

/** Makes a kind load with the page: on a day off, the game on the board may be of any month. */
const readAtStart = <K extends Kind<unknown>>(kind: K): K => ({ ...kind, reading: undefined });

/** Fewer hints than this can be taken in one game. */
const MANY_HINTS = 100;
const furthest = highest<DailyGame>((game) => progressOf(game) * MANY_HINTS + game.hints.length);

/**
 * The dailies of a site's list, by day and then by word. Two versions of a list can have different
 * words for one day, and nothing says which is the newer, so each word has a game of its own.
 */
export const listGames = readAtStart(
  defineSavedGames('wordle-games.3', {
    game: recordOf(Word, dailySchema(WIDE_WORD_FIELDS)),
    merge: byEntry(furthest),
  }),
);

/** The games of a day, the furthest first. Those of versions 1 and 2 are read, and never changed. */
export function gamesOn(records: Records, day: Day): DailyGame[] {
  const older = second.games.readDaily(records, day) ?? first.games.readDaily(records, day);
  const games = { ...(older && { [older.secret]: older }), ...listGames.readDaily(records, day) };
  return Object.values(games).sort((a, b) => progressOf(b) - progressOf(a));
}

/** What one version of a list says. */
export type ListVersion = {
  /** Nothing on a day with no puzzle. */
  wordOn(day: Day): string | undefined;
  has(word: string): boolean;
};

/** The game that a version of a list shows for a day. Looking at it changes nothing that is stored. */
function gameFor(records: Records, day: Day, list: ListVersion): DailyGame | undefined {
  const games = gamesOn(records, day);
  const [other, word] = [games[0], list.wordOn(day)];
  if (!other || !word) return other;
  const own = games.find(({ secret }) => secret === word);
  if (own || outcomeOf(other)) return own ?? other;
  const moved = games.find(({ secret }) => list.has(secret));
  // The guesses go on against the new word. One that happens to be that word was no win, so it starts again.
  const canGoOn = word.length === other.secret.length && !other.guesses.includes(word);
  return moved ?? (canGoOn ? { ...other, secret: word } : undefined);
}

/** A game that is unfinished when its day is decided on another word goes on as practice. */
const unfinishedOnDecidedDays = (records: Records): ExtraGame[] =>
  [...first.results.readDays(records).keys()].flatMap((day) =>
    gamesOn(records, day)
      .filter((game) => !outcomeOf(game))
      .slice(0, 1)
      .map(({ begunOn, endedOn, ...game }) => ({ board: day, game })),
  );

const orElse = <T>(kind: Kind<T>, older: Kind<T>): Kind<T> => ({
  ...kind,
  read: (records, id) => kind.read(records, id) ?? older.read(records, id),
});

const extras = orElse(second.extras, first.extras);

function readExtras(records: Records, slot?: string): ExtraGame[] | undefined {
  const saved = extras.read(records, slot);
  if (slot !== 'practice') return saved;
  const isNew = ({ board }: ExtraGame): boolean => !saved?.some((one) => one.board === board);
  return [...(saved ?? []), ...unfinishedOnDecidedDays(records).filter(isNew)];
}

/** Where the games on a site's own words are kept, as one version of its list sees them. */
export const kindsOfList = (list: ListVersion): WordleKinds => ({
  // Version 1's results, timers and selections hold none of the site's words, and serve as they are.
  ...first,
  fields: second.fields,
  prefixOf: second.prefixOf,
  games: {
    ...readAtStart(second.games),
    readDaily: (records, day) => gameFor(records, day, list),
    dailyEntry(records, day, game) {
      const games = listGames.readDaily(records, day);
      const kept = furthest(games?.[game.secret] ?? game, game);
      return listGames.dailyEntry(records, day, { ...games, [game.secret]: kept });
    },
  },
  extras: { ...extras, read: readExtras },
  unlimited: orElse(second.unlimited, first.unlimited),
  takenIn: second.takenIn,
  tallies: second.tallies,
  drafts: orElse(second.drafts, first.drafts),
  older: first,
});
