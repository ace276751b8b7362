import { dayOfDate } from '../../../lib/calendar/day.ts';
import { applyQuartilesMove } from '../../../lib/games/quartiles/records/apply-move.ts';
import { dailyBoard } from '../../../lib/games/quartiles/records/games.ts';
import { newGame } from '../../../lib/games/quartiles/rules/game.ts';
import { loadDaily } from '../../../lib/games/quartiles/rules/puzzle-files.ts';
import { ENGLISH_KINDS } from '../../../lib/games/wordle/records/kinds.ts';
import { loadWordSource } from '../../../lib/games/wordle/rules/word-source.ts';
import { applyMove } from '../../../lib/guessing/records/apply-move.ts';
import type { Records } from '../../../lib/storage/store.ts';

const LAST_PLAYED = dayOfDate(2035, 12, 30);

/** Sets a page's clock to two days after the ten years, so that it opens in Unlimited as a new player's does. */
export const TEN_YEARS_ON = `{
  const [now, ahead] = [Date.now, new Date(2036, 0, 1, 12) - Date.now()];
  Date.now = () => now() + ahead;
}`;

/** Both dailies, played to the end on every day of ten years. */
export async function tenYearsOfPlay(): Promise<Records> {
  const { dailySecret } = await loadWordSource();
  const records = {};
  const stamp = { id: 'benchmarking', at: 0 };
  for (let day = 1; day <= LAST_PLAYED; day++) {
    const secret = dailySecret(day);
    const target = { mode: 'daily', day, begunOn: day, playedOn: day } as const;
    for (const [row, guess] of ['fuzzy', 'crwth', 'jumps', secret].entries()) {
      Object.assign(
        records,
        applyMove(ENGLISH_KINDS, records, {
          ...stamp,
          action: 'guess',
          target,
          secret,
          guess,
          row,
          hard: false,
          elapsed: 60_000,
        }),
      );
    }
    const puzzle = await loadDaily(day);
    Object.assign(
      records,
      applyQuartilesMove(records, {
        ...stamp,
        action: 'progress',
        board: dailyBoard(day),
        game: { ...newGame(puzzle), found: puzzle.words, days: [day, day] },
        bonus: [],
      }),
    );
  }
  return records;
}
