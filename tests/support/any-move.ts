import { dayAt } from '../../lib/calendar/day.ts';
import { QUAD_KINDS } from '../../lib/games/quad/records/kinds.ts';
import { dealtBoards } from '../../lib/games/quartiles/records/games.ts';
import { newGame } from '../../lib/games/quartiles/rules/game.ts';
import { EVASIVE_KINDS, LANGUAGE_KINDS } from '../../lib/games/wordle/records/kinds.ts';
import { kindsOfList } from '../../lib/games/wordle/records/list-games.ts';
import { readExtraGame } from '../../lib/guessing/records/extras.ts';
import { readUnlimited } from '../../lib/guessing/records/unlimited.ts';
import { randomId } from '../../lib/random.ts';
import { numberedPuzzle, PUZZLE } from './boards.ts';
import { MISSES } from './games.ts';

export const NOW = new Date('2026-03-10T09:00').getTime();
const TODAY = dayAt(NOW);
const FOUR = ['crane', 'lemon', 'mango', 'tulip'];

const pick = (random, list) => list[Math.floor(random() * list.length)];

function anyTarget(kinds, records, random) {
  const { round, decks } = readUnlimited(kinds, records);
  const unlimited = {
    mode: 'unlimited',
    round,
    seed: decks[5]?.seed ?? Math.floor(random() * 2 ** 32),
  };
  if (kinds.fields.isEvasive) return unlimited;
  const daily = (day) => ({ mode: 'daily', day, begunOn: TODAY, playedOn: TODAY });
  const extra = {
    mode: pick(random, ['practice', 'challenge']),
    board: 1000 + Math.round(random()),
  };
  return pick(random, [unlimited, unlimited, daily(TODAY), daily(TODAY - 40), extra]);
}

function gameAt(kinds, records, target) {
  if (target.mode === 'daily') return kinds.games.readDaily(records, target.day);
  if (target.mode === 'unlimited') return readUnlimited(kinds, records).game;
  return readExtraGame(kinds, records, target.mode, target.board);
}

const guessingMove = (kinds, secret) => (records, random) => {
  const { round } = readUnlimited(kinds, records);
  const target = anyTarget(kinds, records, random);
  const game = gameAt(kinds, records, target);
  // The timer's digits must not matter, so it passes 9,999.
  const elapsed = (game?.elapsed ?? 0) + Math.floor(random() * 9000);
  const play = {
    target,
    elapsed,
    secret: game?.secret ?? secret,
    hard: random() < 0.5,
    ...(kinds.fields.isEvasive && { candidates: FOUR }),
  };
  const guessOf = (words) => ({
    ...play,
    action: 'guess',
    row: game?.guesses.length ?? 0,
    guess: pick(random, words),
  });
  return pick(
    random,
    [
      ...[MISSES, MISSES, FOUR, FOUR, ['crane']].map(guessOf),
      { ...play, action: 'hint', step: game?.hints.length ?? 0 },
      { ...play, action: pick(random, ['hint', 'reveal']) },
      { action: 'new', round, elapsed },
      { action: 'undo', round },
    ].map((move) => (move.action === 'hint' ? { step: 0, ...move } : move)),
  );
};

function quartilesMove(records, random) {
  const mode = pick(random, ['daily', 'theme', 'made', 'unlimited', 'unlimited', 'practice']);
  const dealt = dealtBoards.read(records, mode);
  const isDealt = mode === 'unlimited' || mode === 'practice';
  const board = isDealt
    ? { mode, round: dealt?.round ?? 0 }
    : { mode, id: mode === 'daily' ? String(TODAY - pick(random, [0, 40])) : 'cosmos' };
  if (isDealt && (!dealt || random() < 0.3))
    return { action: 'deal', board, game: newGame(numberedPuzzle(board.round)) };
  const news = pick(random, [
    { found: PUZZLE.words.filter(() => random() < 0.3) },
    { found: PUZZLE.words.filter(() => random() < 0.9) },
    { hints: [`${pick(random, PUZZLE.words)}:length`] },
    { gaveUp: random() < 0.3 },
  ]);
  const game = { ...newGame(isDealt ? dealt.game : PUZZLE), ...news, days: [TODAY, TODAY] };
  return { action: 'progress', board, game };
}

const listWith = (word) => kindsOfList({ wordOn: () => word, has: () => false });

function listMove(records, random) {
  const word = pick(random, ['crane', 'crene', 'lemon']);
  return guessingMove(listWith(word), word)(records, random);
}

const strictMove = (_, random) => ({
  day: TODAY - pick(random, [0, 40]),
  opener: pick(random, MISSES),
});

/** What a player might do next, for each kind of move. Two kinds share `move.1`. */
const MAKERS = [
  ['move.1', guessingMove(LANGUAGE_KINDS[0], 'crane')],
  ['move.1', quartilesMove],
  ['quartiles-move.2', (...state) => ({ ...quartilesMove(...state), bonus: [] })],
  ...[...LANGUAGE_KINDS, ...EVASIVE_KINDS.values()].map((kinds) => [
    kinds.prefixOf('move'),
    guessingMove(kinds, 'crane'),
  ]),
  ...QUAD_KINDS.map((kinds) => [kinds.prefixOf('move'), guessingMove(kinds, FOUR.join(' '))]),
  ...LANGUAGE_KINDS.map((kinds) => [kinds.prefixOf('strict-move'), strictMove]),
  [
    'wordle-review.1',
    (_, random) => ({
      game: pick(random, ['', 'es:']) + Math.floor(random() * 50),
      skill: Math.floor(random() * 100),
      luck: 7,
    }),
  ],
  ['wordle-move.2', listMove],
  [
    'wordle-deal.1',
    (records, random) => ({
      round: readUnlimited(listWith(), records).round,
      seed: 1,
      secret: pick(random, FOUR),
    }),
  ],
  [
    'wordle-correction.1',
    (records, random) => ({
      target: anyTarget(listWith(), records, random),
      from: 'crene',
      to: 'crane',
    }),
  ],
];

/** A move of this kind that a player could make on these records. A kind with no maker throws. */
export function anyMove(kind, records, random, at) {
  const moves = MAKERS.filter(([prefix]) => prefix === kind.prefix).map(([, make]) => ({
    ...make(records, random),
    id: randomId(random),
    at,
  }));
  const move = moves.find((one) => kind.parse(one));
  if (!move) throw new Error(`No move of ${kind.prefix} can be made: add it to MAKERS.`);
  return move;
}
