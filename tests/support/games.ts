import { evaluate } from '../../lib/guessing/evaluate.ts';

const MARKS = { correct: 'G', present: 'Y', absent: '.' };

export const marks = (evaluations) => evaluations.map((one) => MARKS[one]).join('');

export const rowsAgainst = (secret, ...guesses) =>
  guesses.map((guess) => ({ guess, evaluations: evaluate(secret, guess) }));

export const game = (secret, guesses = [], more = {}) => ({
  secret,
  guesses,
  hard: false,
  revealed: false,
  hints: [],
  elapsed: 0,
  ...more,
});

/** Records that put an Unlimited game with a known secret on the board. */
export const unlimited = (...args) => ({
  'wordle-unlimited.1': { round: 1, decks: {}, game: game(...args) },
});

export const setting = (name, value) => ({ [`setting.1.${name}`]: { value, stamp: 1 } });

export const MISSES = ['fuzzy', 'jumpy', 'pithy', 'godly', 'whisk', 'vivid'];

export const STRICT = { ...setting('hardMode', true), ...setting('strictMode', true) };

/** Records that put an evasive game on the board, in which these words are left. */
export const evasive = (candidates, guesses = []) => ({
  ...setting('evasive', true),
  'wordle-evasive-unlimited.1': {
    round: 1,
    decks: {},
    game: game(candidates[0], guesses, { candidates }),
  },
});
