import { expect, test } from 'vitest';
import { createSolver, evaluate, hardModeViolation, loadWords } from '../../lib/core/index.ts';

const rowOf = (secret, guess) => ({ guess, evaluations: evaluate(secret, guess) });

test('the words are English unless a language is named, even through map', async () => {
  const [four, five] = await Promise.all([4, 5].map(loadWords));
  expect(four).toEqual(await loadWords(4));
  expect(five).toEqual(await loadWords(5, 'en'));
  expect((await loadWords(5, 'es')).guesses).toContain('niños');
});

test.each([
  [5, 'sv', 'language must be one of "en", "es"'],
  [5, 'constructor', 'language must be one of'],
  [5, ['es'], 'language must be one of'],
  [6, 'es', 'no word list for length 6. The only length in "es" is 5.'],
])('length %i in %j is refused', async (length, language, message) => {
  await expect(loadWords(length, language)).rejects.toThrow(RangeError);
  await expect(loadWords(length, language)).rejects.toThrow(message);
});

test.each(['NFC', 'NFD'])('Ñ, Ö and ẞ are letters of their own in %s capitals', (form) => {
  const [children, size] = ['NIÑOS', 'GRÖẞE'].map((word) => word.normalize(form));
  expect(evaluate(children, 'ninos')).toEqual([
    'correct',
    'correct',
    'absent',
    'correct',
    'correct',
  ]);
  expect(evaluate('große', size)).toEqual(['correct', 'correct', 'absent', 'correct', 'correct']);
  expect(hardModeViolation([rowOf('größe', size)], 'größe')).toBeUndefined();
  expect(hardModeViolation([rowOf('niñez', 'añejo')], children)).toMatchObject({ letter: 'e' });

  const { bestGuess } = createSolver({ answers: [size, 'GROẞE'], guesses: [] }, { opener: size });
  expect(bestGuess([])).toBe('größe');
  expect(bestGuess([rowOf('große', size)])).toBe('große');
});

test('hard mode asks for ẞ, and not for SS', () => {
  expect(hardModeViolation([rowOf('fleiß', 'maßes')], 'leben').message).toBe(
    'Guess must contain ẞ',
  );
});

test.each([
  ['es', 'sueño'],
  ['fr', 'coeur'],
  ['de', 'größe'],
  ['pt', 'irmao'],
  ['it', 'citta'],
  ['nl', 'ijzer'],
])('the solver finds the %s secret %s within six guesses', async (tag, secret) => {
  const { bestGuess } = createSolver(await loadWords(5, tag), { hard: true });
  const rows = [];
  while (rows.length < 6 && rows.at(-1)?.guess !== secret) {
    const guess = bestGuess(rows);
    expect(hardModeViolation(rows, guess)).toBeUndefined();
    rows.push(rowOf(secret, guess));
  }
  expect(rows.at(-1).guess).toBe(secret);
});
