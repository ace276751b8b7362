// @vitest-environment happy-dom

import { screen } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { playedIn } from '../../lib/guessing/records/stats.ts';
import { click, fill, show, switchNamed, textOf, toggle } from '../support/rendered.tsx';
import { createWorld } from '../support/world.ts';

const REPLACE = 'Replace the earlier import';
const AS_THE_TIMES = {
  'wordle-baseline.1.nyt': {
    importedAt: Date.parse('2026-03-09T09:00'),
    importedOn: 68,
    figures: { wins: [0, 0, 0, 0, 0, 0], otherWins: 90, losses: 10, streak: 7, bestStreak: 30 },
  },
};

/** Previews the stats screen of a site that is not the Times. */
async function preview(played, streak) {
  const page = await show(createWorld(AS_THE_TIMES));
  for (const name of ['Settings', 'Import…', 'Paste']) await click(name);
  await fill(
    /The text of your stats/,
    `${played} Played, 90 Win %, ${streak} Current Streak, 30 Best Streak`,
  );
  await click('Preview');
  return page;
}

test('figures that were imported from another source are not counted twice', async () => {
  await preview(100, 7);
  expect(switchNamed(REPLACE).getAttribute('aria-checked')).toBe('true');
  expect(textOf('dialog')).toContain('Your totals and streaks stay as they are.');
  await toggle(REPLACE);
  expect(textOf('dialog table')).toContain('played100200');
});

test.each([
  ['added to the earlier import', [], 210],
  ['put in its place', [REPLACE], 110],
])('other figures are %s, as the player says', async (_, switches, played) => {
  const page = await preview(110, 8);
  expect(textOf('dialog')).toContain('count twice, unless it is replaced.');
  expect(textOf('dialog')).toContain('New York Times: 100 games');
  for (const name of switches) await toggle(name);
  await click('Import');
  expect(playedIn(page.stats('daily'))).toBe(played);
});

test('nothing is asked for a language with no earlier import', async () => {
  await preview(110, 8);
  await fill('Counts for the words in', 'de');
  expect(screen.queryByRole('switch', { name: REPLACE })).toBeNull();
});
