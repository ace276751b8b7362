// @vitest-environment happy-dom

import { fireEvent, screen } from '@testing-library/preact';
import { expect, test, vi } from 'vitest';
import { buildPatternTable } from '../../lib/guessing/solver/patterns.ts';
import { evasive } from '../support/games.ts';
import { settle, show } from '../support/rendered.tsx';
import { createWorld } from '../support/world.ts';

vi.mock('../../lib/guessing/solver/patterns.ts', async (original) => {
  const real = await original();
  return { ...real, buildPatternTable: vi.fn(real.buildPatternTable) };
});

async function guess(word) {
  for (const key of [...word, 'Enter']) fireEvent.keyDown(document.activeElement, { key });
  await settle();
  await settle(3000);
}

test('the review of a long evasive game weighs each guess once', async () => {
  await show(createWorld(evasive(['watch'], Array(59).fill('fuzzy'))));
  await guess('watch');
  const isReviewed = () => /Coach\d/.test(document.body.textContent);
  for (let slice = 0; slice < 200 && !isReviewed(); slice++) await settle(50);
  expect(isReviewed()).toBe(true);
  expect(buildPatternTable.mock.calls.length).toBeLessThanOrEqual(60);
});

test('a screen reader’s log stays short in a long game, and gains only the new guess', async () => {
  await show(createWorld(evasive(['watch'], ['crane'])));
  const sentences = () => [...screen.getByRole('log').children];
  for (let count = 0; count < 20; count++) await guess('fuzzy');
  const before = new Map(sentences().map((one) => [one, one.textContent]));
  await guess('jumpy');
  const added = sentences().filter((one) => before.get(one) !== one.textContent);
  expect(added.map((one) => one.textContent)).toEqual([expect.stringMatching(/^J absent/)]);
  expect(sentences().length).toBeLessThan(15);
});
