import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shareText } from '../../../../lib/games/wordle/model/share.ts';
import { squaresFor } from '../../../../lib/guessing/squares.ts';
import { inEnglish } from '../../../../lib/messages/messages.ts';
import { CLASSIC, HIGH_CONTRAST, textColourOn } from '../../../../lib/tiles.ts';
import { game, MISSES } from '../../../support/games.ts';

const won = game('crane', ['train', 'crane']);

test('a win is shared as its score and a grid without letters', () => {
  expect(shareText(inEnglish, 'Wordle #9', won, squaresFor(CLASSIC, false))).toBe(
    'Wordle #9 2/6\n\n⬜🟩🟩⬜🟨\n🟩🟩🟩🟩🟩',
  );
});

test('in high contrast, correct is orange and present is blue', () => {
  expect(shareText(inEnglish, 'W', won, squaresFor(HIGH_CONTRAST, true))).toContain('⬛🟧🟧⬛🟦');
});

test.each([
  [game('crane', MISSES), 'W X/6\n'],
  [{ ...won, hard: true }, 'W 2/6*\n'],
  [{ ...won, revealed: true }, 'W X/6 (revealed)\n'],
])('the first line tells how the game went', (played, line) => {
  expect(shareText(inEnglish, 'W', played, squaresFor(CLASSIC, false))).toContain(line);
});

test('any palette gives three different squares', () => {
  const colour = fc.stringMatching(/^#[0f8]{6}$/);
  const palette = fc.record({ correct: colour, present: colour, absent: colour });
  fc.assert(
    fc.property(palette, (colours) => {
      expect(
        new Set(shareText(inEnglish, 'W', won, squaresFor(colours, false)).split('\n')[2]).size,
      ).toBe(3);
    }),
  );
});

test.each([
  ['#ffff00', '#000000'],
  ['#0000ff', '#ffffff'],
  ['#747474', '#ffffff'],
  ['#777777', '#000000'],
])('text on %s is %s', (colour, text) => expect(textColourOn(colour)).toBe(text));
