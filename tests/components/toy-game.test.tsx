// @vitest-environment happy-dom

import { signal } from '@preact/signals';
import { fireEvent, screen } from '@testing-library/preact';
import { expect, test, vi } from 'vitest';
import { withViews } from '../../components/games/index.ts';
import { readBadge } from '../../lib/daily/badge.ts';
import { loadRegistry } from '../../lib/games/definition.ts';
import { GAMES } from '../../lib/games/index.ts';
import { createPlayerData } from '../../lib/models/player-data.ts';
import { createFleet, DAY_MS } from '../support/fleet.ts';
import { registry as withoutCoin } from '../support/registry.ts';
import { button, click, settle, show } from '../support/rendered.tsx';
import { coin, coinGames, coinStats } from '../support/toy-game.tsx';
import { createWorld } from '../support/world.ts';

// 2026-03-10 is day 69, on which the coin shows tails.
const games = [...GAMES.map(withViews), coin];
const withCoin = await loadRegistry(games);

async function winToday(world = createWorld(), host = {}) {
  const page = await show(world, host, { games });
  await click('Coin');
  await click('tails');
  return { world, page };
}

const dialogText = () => document.querySelector('dialog').textContent;

test('it gets a tab, which the next page opens on', async () => {
  const { world } = await winToday();
  expect(screen.getByRole('heading', { level: 1 }).textContent).toBe('Coin');
  const next = await world.open({ games });
  expect(next.settings.game.current.value).toBe('coin');
  await click('Quartiles');
  expect(next.settings.game.current.value).toBe('quartiles');
});

test('it gets a daily, an archive and stats', async () => {
  await winToday();
  expect(screen.getByText('Coin #69: won')).toBeTruthy();
  await click('Archive');
  await click(/March 9,/);
  await click('heads');
  expect(screen.getByText('Coin #68: late')).toBeTruthy();
  await click('Stats');
  expect(dialogText()).toContain('played2streak1');
});

test('it gets a card on the new tab, and counts in the badge', async () => {
  const world = createWorld();
  expect(await readBadge(world.store, withCoin, games, 69)).toBe('3');
  await winToday(world, { surface: 'newtab' });
  expect(button(/Coin #69/).textContent).toMatch(/^Coin #69 tails +1 day streak/);
  expect(await readBadge(world.store, withCoin, games, 69)).toBe('2');
});

test('its results, its saved daily and its setting are synced, and a reset clears them', async () => {
  const { world } = await winToday();
  await click('Settings');
  fireEvent.click(screen.getByRole('switch', { name: 'Golden' }));
  await settle();
  const records = await world.dump();

  vi.useRealTimers();
  const fleet = createFleet(1, '2026-03-10T09:00', withCoin);
  const [laptop, desktop] = [fleet.addDevice(records), fleet.addDevice()];
  await fleet.settle();
  const there = await desktop.view();
  expect(coinStats(there, 69)).toMatchObject({ played: 1, streak: 1 });
  expect(coinGames.readDaily(there, 69).call).toBe('tails');
  expect(there['setting.1.goldenCoin'].value).toBe(true);

  await fleet.advance(DAY_MS);
  await laptop.reset();
  await fleet.settle();
  expect(coinStats(await desktop.view(), 70).played).toBe(0);
});

test('it is in a backup, and in the preview of one', async () => {
  const { text } = await createPlayerData(
    (await (await winToday()).world.open({ games })).app,
  ).backup();
  document.body.replaceChildren();
  await show(createWorld(), { surface: 'tab', fragment: signal('import') }, { games });
  await click('Paste');
  document.querySelector('textarea').value = text;
  fireEvent.submit(document.querySelector('dialog form'));
  await settle();
  expect(dialogText()).toContain('Coins called01');
  await click('Import');
  await click('Coin');
  expect(screen.getByText('Coin #69: won')).toBeTruthy();
});

test('a build without it leaves its records alone, and finds nothing damaged', async () => {
  const records = await (await winToday()).world.dump();
  expect(Object.keys(records).filter((key) => withoutCoin.kindOf(key))).toEqual(['game.2']);
  const world = createWorld(records);
  const page = await world.open();
  await page.guess('toast');
  expect(await world.dump()).toMatchObject(records);
  expect(page.settings.game.current.value).toBe('wordle');
  expect(page.flag('damageFound')).toBe(false);
});
