import { expect, test } from 'vitest';
import * as core from '../../lib/core/index.ts';

const { createSolver, evaluate, generateBoard, hardModeViolation, loadWords, solveBoard } = core;
const lexicon = await core.loadLexicon();
const words = { answers: ['dolly', 'silly', 'buddy'], guesses: ['crane'] };
const { bestGuess } = createSolver(words);
const row = { guess: 'buddy', evaluations: evaluate('dolly', 'buddy') };
const marked = (evaluations) => [row, { ...row, evaluations }];

test.each([
  ['upper', (text) => text.toUpperCase()],
  ['mixed', (text) => text.replace(/e/g, 'E')],
])('evaluations in %s case mean the same', (_, recase) => {
  const rows = [{ guess: 'BUDDY', evaluations: row.evaluations.map(recase) }];
  expect(hardModeViolation(rows, 'dolly')).toBeUndefined();
  expect(hardModeViolation(rows, 'dolls')).toMatchObject({ kind: 'moved', letter: 'y' });
  expect(bestGuess(rows)).toBe('dolly');
});

test.each([
  ['secret is missing', TypeError, () => evaluate()],
  ['guess must be a string', TypeError, () => evaluate('crane', 5)],
  ['rows is missing', TypeError, () => hardModeViolation()],
  ['rows must be an array', TypeError, () => hardModeViolation(row, 'silly')],
  ['rows[0] must be an object', TypeError, () => hardModeViolation(['buddy'], 'silly')],
  ['guess is missing', TypeError, () => hardModeViolation([row])],
  ['rows[0].guess is missing', TypeError, () => bestGuess([{ evaluations: [] }])],
  ['rows[1].evaluations must be an array', TypeError, () => bestGuess(marked('absent'))],
  ['rows[1].evaluations must be one for', RangeError, () => bestGuess(marked(['absent']))],
  ['rows[1].evaluations must be one', RangeError, () => hardModeViolation(marked([]), 'silly')],
  ['rows[1].evaluations[0] must be', RangeError, () => bestGuess(marked(Array(5).fill('green')))],
  ['rows is missing', TypeError, () => bestGuess()],
  ['length is missing', RangeError, () => loadWords()],
  ['length must be a number', RangeError, () => loadWords('5')],
  ['words is missing', TypeError, () => createSolver()],
  ['words.guesses is missing', TypeError, () => createSolver({ answers: ['crane'] })],
  ['words.answers[0] must be', RangeError, () => createSolver({ answers: [1], guesses: [] })],
  ['options must be an object', TypeError, () => createSolver(words, null)],
  ['options.opener must be a string', TypeError, () => createSolver(words, { opener: 5 })],
  ['tiles must be an array', TypeError, () => solveBoard('po wer', lexicon)],
  ['tiles[1] must be a string', RangeError, () => solveBoard(['po', 7], lexicon)],
  ['lexicon is missing', TypeError, () => solveBoard(['po'])],
  ['lexicon.words is missing', TypeError, () => solveBoard(['po'], Promise.resolve(lexicon))],
  ['seed is missing', TypeError, () => generateBoard(undefined, lexicon)],
  ['seed must be', TypeError, () => generateBoard(lexicon, 1)],
  ['lexicon.targets is missing', TypeError, () => generateBoard(1, { words: [] })],
  ['The guess has 3 letters', RangeError, () => evaluate('crane', 'cat')],
  ['no word list for length 9', RangeError, () => loadWords(9)],
])('a wrong call says "%s"', async (message, Failure, call) => {
  const outcome = Promise.resolve().then(call);
  await expect(outcome).rejects.toThrow(Failure);
  await expect(outcome).rejects.toThrow(message);
});

test('calls that are loose but clear are not refused', () => {
  const longer = { ...row, evaluations: [...row.evaluations, 'absent'], note: 'mine' };
  expect(hardModeViolation(new Set([longer]), 'sly')).toMatchObject({ kind: 'moved' });
  const lists = { ...words, guesses: new Set(words.guesses) };
  expect(createSolver(lists, { hard: 1, opener: null }).bestGuess([longer])).toBe('dolly');
  expect(solveBoard(['PO', 'wer'], { words: ['power'] })).toHaveLength(1);
  expect(generateBoard('7', lexicon)).toEqual(generateBoard(7, lexicon));
});

test.each(['strict', true])('hardModeViolation names a third argument of %j', (options) => {
  expect(() => core.hardModeViolation([], 'crane', options)).toThrow(/^options must be an object/);
});
