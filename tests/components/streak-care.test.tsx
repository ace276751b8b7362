// @vitest-environment happy-dom

import { signal } from '@preact/signals';
import { expect, test, vi } from 'vitest';
import { startOfDay } from '../../lib/calendar/day.ts';
import { isBadgeUrgent, readBadge } from '../../lib/daily/badge.ts';
import { GAMES } from '../../lib/games/index.ts';
import stored from '../fixtures/new-tab-1.json';
import { timesResult } from '../support/chats.ts';
import { registry } from '../support/registry.ts';
import { button, click, closePage, guess, settle, show, textOf } from '../support/rendered.tsx';
import { createWorld } from '../support/world.ts';

// Today is Tuesday 2026-03-10, day 69, and the Times' number 1,725.
const NEW_TAB = { surface: 'newtab', isExtension: true };
const wonUpTo = (day, length) => ({
  'flag.1.welcomed': true,
  'wordle-results.1.2026': 'AAA'.repeat(day - length) + 'sBB'.repeat(length),
});
const at = (day, hour) => vi.setSystemTime(startOfDay(day) + hour * 3_600_000);
const cards = () => [...document.querySelectorAll('.daily-card')].map((card) => card.textContent);
const badgeOf = async ({ store }) => [
  await readBadge(store, registry, GAMES, 69),
  await isBadgeUrgent(store, registry, GAMES, Date.now()),
];

test.each([
  [3, 17, false],
  [2, 19, false],
  [3, 19, true],
])(
  'with a streak of %i at %i o’clock, the card and the badge warn: %s',
  async (length, hour, warns) => {
    const world = createWorld(wonUpTo(68, length));
    at(69, hour);
    await show(world, NEW_TAB);
    expect([/5\sh\s0\smin left for your streak/.test(cards()[0]), await badgeOf(world)]).toEqual([
      warns,
      ['2', warns],
    ]);
  },
);

test('a streak that hangs on yesterday’s daily has only until midnight, also once today’s is begun', async () => {
  const world = createWorld(wonUpTo(67, 43));
  for (const day of [68, 69]) {
    at(day, 19);
    const popup = await show(world);
    await click('Daily');
    await guess('slate');
    await closePage(popup);
  }
  await show(world, NEW_TAB);
  expect(cards()[0]).toMatch(/ 5\sh\s0\smin left/);
});

test('the end of a streak is said even if a new one has begun', async () => {
  const records = { ...wonUpTo(69, 0), 'wordle-results.1.2026': `${'sBB'.repeat(67)}AAAsBB` };
  await show(createWorld(records));
  expect(textOf('.notice')).toMatch(/ended at 67 days.*paste those results/);
});

test('a card that is clicked on the day’s first tab opens its own game', async () => {
  await show(createWorld({ ...wonUpTo(68, 5), 'flag.1.folded': true }), NEW_TAB);
  document.querySelectorAll('.daily-card')[1].click();
  await settle();
  expect(textOf('h1')).toBe('Quartiles');
});

test('Reveal names the streak that it ends', async () => {
  await show(createWorld(wonUpTo(68, 42)));
  for (const name of ['Daily', 'Reveal']) await click(name);
  expect(textOf('dialog')).toContain('It ends your streak of 42.');
});

test('a streak that has ended is said once, with its length', async () => {
  const world = createWorld(wonUpTo(67, 43));
  const page = await show(world, NEW_TAB);
  expect(textOf('.notice')).toMatch(/ended at 43 days, your best.*paste those results/);
  await click('Close this note');
  await closePage(page);
  await show(world, NEW_TAB);
  expect(document.querySelector('.notice')).toBeNull();
});

async function pasteAsMine(world, result) {
  const page = await show(world, { ...NEW_TAB, fragment: signal(result) });
  await expect
    .poll(async () => (await settle()) ?? document.querySelector('.nameless'))
    .toBeTruthy();
  await click('Mine');
  await expect.poll(async () => (await settle()) ?? textOf('.chat-preview')).toContain('1 new');
  await click('Add to the table');
  await settle();
  return page;
}

test.each([
  ['a win on the missed day', 67, timesResult(1724, 4), 43],
  ['a loss on it', 67, timesResult(1724, 'X'), 0],
  ['a win on one of two missed days', 66, timesResult(1724, 4), 0],
])('the Times’ result bridges a streak: %s', async (_, lastDay, result, streak) => {
  const page = await pasteAsMine(createWorld(wonUpTo(lastDay, 43)), result);
  expect(page.stats('daily').streak).toBe(streak);
});

test('a single win that can bridge needs no group', async () => {
  const page = await show(createWorld(wonUpTo(67, 43)), { fragment: signal(timesResult(1724, 4)) });
  await expect
    .poll(async () => (await settle()) ?? document.querySelector('.own-effect'))
    .toBeTruthy();
  await click('It is mine: use it for my streak');
  expect([page.stats('daily').streak, document.querySelector('dialog')]).toEqual([43, null]);
});

test('a day that is more than a week ago is not bridged', async () => {
  const records = {
    ...wonUpTo(68, 0),
    'wordle-results.1.2026': `${'sBB'.repeat(60)}AAA${'sBB'.repeat(7)}`,
  };
  const page = await pasteAsMine(createWorld(records), timesResult(1717, 4));
  expect(page.stats('daily').streak).toBe(7);
});

test('records of version 1 open whole: a bridge, a link’s ticks and the clock', async () => {
  const world = createWorld({
    ...stored,
    ...wonUpTo(68, 0),
    'wordle-results.1.2026': `${'AAA'.repeat(62)}sBBsBBsBBAAAsBBsBB`,
  });
  await show(world, NEW_TAB);
  expect(cards()).toEqual([
    expect.stringContaining(' 5 day streak'),
    expect.anything(),
    expect.stringMatching(/Crossword Still to do 3 day/),
  ]);
  expect([
    document.querySelectorAll('.week .bridged').length,
    !!document.querySelector('.clock.plain'),
  ]).toEqual([1, true]);
  await click('Archive');
  expect(button('March 7, 2026: Bridged by a win elsewhere')).toBeTruthy();
  expect(document.querySelector('.day.won[data-score]').dataset.score).toBe('2/6');
});

test('a link’s tick counts in the badge and the streak, and can be taken back', async () => {
  const world = createWorld({ ...stored, ...wonUpTo(68, 1) });
  await show(world, NEW_TAB);
  const states = [];
  for (const _ of ['tick', 'undo']) {
    await click('Crossword is done today');
    states.push([cards()[2].match(/\d+(?= day streak)/)[0], (await badgeOf(world))[0]]);
  }
  expect(states).toEqual([
    ['4', '2'],
    ['3', '3'],
  ]);
});

test('“Enough for today” closes Quartiles’ card, says what it means, and gives nothing up', async () => {
  const world = createWorld({
    ...wonUpTo(69, 1),
    'quartiles-results.1.2026': `${'AA'.repeat(66)}GGGGFF`,
  });
  await show(world, NEW_TAB);
  await click('Enough for today');
  expect(textOf('dialog')).toContain('Your streak of 2 ends unless you reach Expert');
  await click('Close for today');
  expect([(await badgeOf(world))[0], cards()[1]]).toEqual([
    '',
    expect.stringContaining('Wordsmith'),
  ]);
  await click('Fold the game away');
  expect(button('Share the day')).toBeTruthy();
});

test.each([
  ['enough.1.quartiles', 900],
  ['enough.2.quartiles', { value: 900, stamp: Date.UTC(2028, 5, 18) }],
])('“Enough for today” outlasts a copy of %s from a clock that was ahead', async (key, ahead) => {
  const world = createWorld({
    ...wonUpTo(69, 1),
    'quartiles-results.1.2026': `${'AA'.repeat(68)}FF`,
    [key]: ahead,
  });
  await show(world, NEW_TAB);
  await click('Enough for today');
  await click('Close for today');
  const [kind] = registry.kindsOf(key);
  await world.store.set({
    [key]: kind.playerData.merge((await world.store.get([key]))[key], ahead),
  });
  expect((await badgeOf(world))[0]).toBe('');
});

test('the morning’s first tab opens the first open daily, and later tabs stay where the player went', async () => {
  const world = createWorld({ ...wonUpTo(68, 5), 'game.2': 'quartiles' });
  const first = await show(world, NEW_TAB);
  expect(textOf('h1')).toBe('Wordle');
  await click('Quartiles');
  await closePage(first);
  await show(world, NEW_TAB);
  expect(textOf('h1')).toBe('Quartiles');
});

test('it leaves a game that is under way', async () => {
  const world = createWorld(wonUpTo(68, 5));
  const popup = await show(world);
  await click('Unlimited');
  await guess('slate');
  await closePage(popup);
  expect((await show(world, NEW_TAB)).wordle.slot.value).toBe('unlimited');
});

test('on a Monday the page sums up the week, and Stats has the average', async () => {
  const world = createWorld({
    ...wonUpTo(67, 5),
    'flag.1.folded': true,
    'wordle-place.1': { mode: 'daily', day: 68, setOn: 68, chosen: true },
  });
  at(68, 9);
  await show(world, NEW_TAB);
  expect(textOf('.last-week')).toBe('Last week: Wordle, 5 of 7 won, 2.00 guesses on average');
  await click('Stats');
  document.querySelector('dialog .button').click();
  await settle();
  expect(textOf('.figures')).toContain('Average guesses2.00');
});
