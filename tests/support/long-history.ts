import { monthOf } from '../../lib/calendar/day.ts';
import { quadKindsOf } from '../../lib/games/quad/records/kinds.ts';
import { newGame } from '../../lib/games/quartiles/rules/game.ts';
import { loadDaily } from '../../lib/games/quartiles/rules/puzzle-files.ts';
import { kindsOf } from '../../lib/games/wordle/records/kinds.ts';
import { LANGUAGE_TAGS } from '../../lib/words/languages/tags.ts';
import { QUAD_SECRETS, SECRETS } from './fleet.ts';
import { game, MISSES } from './games.ts';

/** Every daily of every game and language, played to its last row or word, and each Wordle reviewed. */
export async function everyDailyUpTo(lastDay) {
  const records = {};
  function add(prefix, day, id, value) {
    const key = `${prefix}.${monthOf(day)}`;
    records[key] = Object.assign(records[key] ?? {}, { [id]: value });
  }
  for (let day = 1; day <= lastDay; day++) {
    const puzzle = await loadDaily(day);
    add('quartiles-games.1', day, day, {
      ...newGame(puzzle),
      found: puzzle.words.toSorted(),
      days: [day, day],
    });
    const timed = { elapsed: 123_456, begunOn: day, endedOn: day };
    for (const tag of LANGUAGE_TAGS) {
      const [one, four] = [SECRETS[tag], QUAD_SECRETS[tag]];
      add(kindsOf(tag).games.prefix, day, day, game(one, [...MISSES.slice(1), one], timed));
      add(
        quadKindsOf(tag).games.prefix,
        day,
        day,
        game(four.join(' '), [...MISSES.slice(1), ...four], timed),
      );
      const scores = { at: Date.UTC(2026, 0, day, 9), skill: 80, luck: 50 };
      add('wordle-reviews.1', day, `${tag}:abcd${day.toString(36)}`.replace('en:', ''), scores);
    }
  }
  return records;
}
