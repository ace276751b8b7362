import type { Day } from '../calendar/day.ts';
import { dayAt } from '../calendar/day.ts';
import type { GameDefinition } from '../games/definition.ts';
import { readLinkDailies } from '../links/dailies.ts';
import { allDoneOn } from '../storage/kinds/device.ts';
import { SETTINGS } from '../storage/kinds/settings.ts';
import { readRecords } from '../storage/read.ts';
import { dailyKeysOn, type Registry } from '../storage/registry.ts';
import type { Records, Store } from '../storage/store.ts';
import { loadDailies } from './chosen.ts';
import { eveningOf } from './evening.ts';
import { NOTABLE_STREAK } from './streak.ts';

/** The records of a day, and how far the player is with each of the dailies that they have chosen. */
async function readDay(
  store: Store,
  registry: Registry,
  games: readonly GameDefinition[],
  today: Day,
): Promise<{ records: Records; open: number; isAllDone: boolean; hasStreakOpen: boolean }> {
  const records = await readRecords(
    store,
    registry,
    [today - 1, today].flatMap((day) => dailyKeysOn(registry, day)),
  );
  // A player with no game yet has as many dailies in one language as in another.
  const dailies = await loadDailies(games, { records, today, interfaceTag: 'en' });
  const chosen = dailies.filter(({ isChosen }) => isChosen);
  const open = chosen.filter(({ isClosed }) => !isClosed);
  const links = readLinkDailies(records, today).filter(({ counts }) => counts);
  const openLinks = links.filter(({ isTicked }) => !isTicked);
  const atStake = [
    ...open.map((daily) => daily.streaks().atStake?.length ?? 0),
    ...openLinks.map(({ streak }) => streak),
  ];
  return {
    records,
    open: open.length + openLinks.length,
    isAllDone: open.length === 0 && chosen.length + links.length > 0,
    hasStreakOpen: atStake.some((length) => length >= NOTABLE_STREAK),
  };
}

/** The number of the player's dailies still open today, or '' for no badge. */
export async function readBadge(
  store: Store,
  registry: Registry,
  games: readonly GameDefinition[],
  today: Day,
): Promise<string> {
  const { records, open } = await readDay(store, registry, games, today);
  return SETTINGS.showBadge.valueIn(records) ? String(open || '') : '';
}

/** Whether it is evening, and a streak hangs on a daily that is still open. */
export async function isBadgeUrgent(
  store: Store,
  registry: Registry,
  games: readonly GameDefinition[],
  now: number,
): Promise<boolean> {
  const today = dayAt(now);
  return now >= eveningOf(today) && (await readDay(store, registry, games, today)).hasStreakOpen;
}

/** Notes for the new tab whether no game's daily is open today: a link's needs no board. With none chosen, they never are. */
export async function noteAllDone(
  store: Store,
  registry: Registry,
  games: readonly GameDefinition[],
  today: Day,
): Promise<void> {
  const { records, isAllDone } = await readDay(store, registry, games, today);
  if (isAllDone === (allDoneOn.read(records) === today)) return;
  await (isAllDone ? store.set(allDoneOn.entry(today)) : store.remove([allDoneOn.key()]));
}
