// @vitest-environment happy-dom

import { screen } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { evasive, unlimited } from '../support/games.ts';
import { quadWordsOn, unlimitedQuad } from '../support/quad.ts';
import { click, guess, settle, show, switchNamed, toggle } from '../support/rendered.tsx';
import { createWorld } from '../support/world.ts';

const cards = () =>
  screen.queryAllByRole('button', { name: /#69/ }).map((card) => /\w+/.exec(card.textContent)[0]);

test('strict mode brings hard mode with it, and goes with it', async () => {
  await show(createWorld(unlimited('crane')));
  await click('Settings');
  const states = () =>
    ['Hard mode', 'Strict mode'].map(
      (name) => switchNamed(name).getAttribute('aria-checked') === 'true',
    );
  await toggle('Strict mode');
  expect(states()).toEqual([true, true]);
  await toggle('Hard mode');
  expect(states()).toEqual([false, false]);
  await toggle('Hard mode');
  expect(states()).toEqual([true, false]);
});

test('an evasive game shows the words left, and at its end the coach’s count', async () => {
  await show(createWorld(evasive(['batch', 'catch', 'watch'])));
  await guess('catch');
  expect(document.body.textContent).toContain('2 words left');
  await guess('batch', 'watch');
  const coachs = () => /Coach(\d)/.exec(document.body.textContent)?.[1];
  for (let slice = 0; slice < 200 && !coachs(); slice++) await settle(50);
  expect([screen.getByText('Caught it!'), coachs()]).toEqual([
    expect.anything(),
    expect.stringMatching(/[3-5]/),
  ]);
});

test('a screen reader hears each of Quad’s boards', async () => {
  await show(createWorld(unlimitedQuad()));
  await click('Quad');
  await guess('lemon');
  const heard = screen.getByRole('log').textContent;
  expect(heard).toBe(
    'Guess 1 of 9.Board 1: 2 present. Board 2: Solved. Board 3: 3 present. Board 4: 1 present.',
  );
});

test('Quad gets a card once it is played, and each card can be switched off', async () => {
  await show(createWorld(), { surface: 'newtab', isExtension: true });
  await click('Quad');
  expect(cards()).not.toContain('Quad');
  await guess(quadWordsOn(69)[0]);
  expect(cards()).toContain('Quad');
  await click('Settings');
  for (const name of ['Daily Quad', 'Daily Wordle']) await toggle(name);
  expect(cards()).toEqual(['Quartiles']);
});
