// @vitest-environment happy-dom

import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { resultCode } from '../../lib/sharing/result-code.ts';
import codes from '../fixtures/codes-friends-1.json';
import { guess, settle, show, textOf } from '../support/rendered.tsx';
import { createWorld } from '../support/world.ts';

const opened = async (code, host = {}) => {
  const page = await show(createWorld({ 'flag.1.welcomed': true }), {
    ...host,
    fragment: signal(code),
  });
  await expect.poll(() => document.querySelector('.shared-game, dialog')).toBeTruthy();
  await settle();
  return page;
};

test('a Wordle code of version 1 is played, and only then shown', async () => {
  await opened(codes.wordle);
  expect(document.body.textContent).not.toMatch(/slate|trace|crane/i);
  await guess('crane');
  await expect
    .poll(() => document.querySelector('.side-by-side')?.textContent)
    .toMatch(/Anna3\/6 · Hard \(1 hint\)slatetracecrane/);
});

test('the result card and the comparison give a game the same scores', async () => {
  await opened(codes.wordle, { startCoachWorker: undefined });
  await guess('moist', 'blare', 'crane');
  const scoresIn = (selector) =>
    [...document.querySelectorAll(selector)].slice(0, 2).map(({ textContent }) => textContent);
  const bothScores = async () => {
    await settle(100);
    return [...scoresIn('.result-figures dd'), ...scoresIn('.side-scores b')].join(' ');
  };
  await expect.poll(bothScores, { timeout: 20_000 }).toMatch(/^\d+ \d+ \d+ \d+$/);
  expect(scoresIn('.result-figures dd')).toEqual(scoresIn('.side-scores b'));
});

test('a Quad code of version 1 is played in its own language', async () => {
  await opened(codes.quad);
  for (const word of ['nieve', 'cielo', 'gatos', 'perro']) await guess(word);
  await expect
    .poll(() => document.querySelector('.side-by-side')?.textContent)
    .toMatch(/You4\/9NIEVE.*friend4\/9PERRO/);
});

test('a Quartiles code of version 1 opens its board, with none of the friend’s words', async () => {
  await opened(codes.quartiles);
  await expect.poll(() => document.body.textContent).toMatch(/Shared by Ben.*Bugs/);
  expect(document.body.textContent).not.toMatch(/butterfly/i);
});

test.each([
  ['en,70,crane,crane,0,', 'not out yet'],
  ['en,,crane,toolong,0,', 'damaged'],
])('the game %j is not opened, and the player is told why', async (body, why) => {
  await opened(resultCode({ game: 'wordle', body, name: '' }));
  expect(textOf('dialog')).toContain(why);
});
