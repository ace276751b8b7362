import { dailyRanks, readThemeRanks } from '../../lib/games/quartiles/records/results.ts';
import { playedIn } from '../../lib/games/wordle/records/imported-stats.ts';
import { ENGLISH_KINDS } from '../../lib/games/wordle/records/kinds.ts';
import { sum } from '../../lib/history/counts.ts';
import { canonical } from '../../lib/storage/canonical.ts';
import { epochOf } from '../../lib/storage/reset.ts';
import { syncableIn } from '../../lib/storage/syncable.ts';
import { PUZZLE } from './boards.ts';
import { createFleet, DAY_MS, Stopped } from './fleet.ts';
import { IS_FULL_RUN } from './full-run.ts';
import { MISSES } from './games.ts';
import { registry } from './registry.ts';

const STEPS = 40;
const FILLER = Array.from({ length: 13 }, (_, index) => `chess.1.0-0.${index}.x`);

/** Everything that a device holds, as numbers that may only go up. No merge code is used here. */
function holdings(records) {
  const facts = new Map();
  // These stay on their device, and travel only while the day is recent.
  const wordsFound = new Map();
  for (const [day, result] of ENGLISH_KINDS.results.readDays(records)) {
    const outcome = result === 'lost' ? 1 : 10 - result.guesses + (result.onTheDay ? 10 : 0);
    facts.set(`day ${day} outcome`, outcome);
    if (result !== 'lost') facts.set(`day ${day} speed`, 9999 - result.seconds);
  }
  for (const [day, { best, onTheDay }] of dailyRanks.readDays(records)) {
    facts.set(`day ${day} rank`, best).set(`day ${day} rank on the day`, onTheDay);
  }
  for (const [id, rank] of readThemeRanks(records)) facts.set(`theme ${id}`, rank);
  for (const [key, value] of Object.entries(records)) {
    if (key.startsWith('quartiles-games.1.2')) {
      for (const [day, { found }] of Object.entries(value)) {
        for (const word of found) wordsFound.set(`day ${day} ${word}`, 1);
      }
    }
    for (const [at, count] of value.reached?.entries() ?? []) facts.set(`${key} ${at}`, count);
    if (key.startsWith('wordle-baseline') && value.figures) facts.set(key, value.importedAt);
    if (!key.startsWith('wordle-tally') || !value[5]) continue;
    for (const [at, count] of [...value[5].wins, value[5].losses].entries()) {
      facts.set(`${key} ${at}`, count);
    }
  }
  return { epoch: epochOf(records), facts, wordsFound };
}

/** What was held before and is not now. A reset excuses all but the dailies from its day on. */
function losses(before, after, field = 'facts') {
  const wasReset = canonical(before.epoch) !== canonical(after.epoch);
  return [...before[field]]
    .filter(
      ([name]) => !wasReset || (name.startsWith('day') && name.split(' ')[1] >= after.epoch.day),
    )
    .filter(([name, value]) => (after[field].get(name) ?? 0) < value)
    .map(([name]) => `lost: ${name}`);
}

/** Runs one random history, and resolves to what went wrong in it. */
export async function simulate(seed) {
  const fleet = createFleet(seed, '2026-12-27T09:00');
  const { random, devices, account } = fleet;
  const below = (limit) => Math.floor(random() * limit);
  const pick = (list) => list[below(list.length)];
  const problems = [];
  const held = new Map();
  const backups = [];
  const unlimitedGames = [];
  let boardsDealt = 0;
  const daysPlayed = new Set();

  function install() {
    const device = fleet.addDevice({}, pick([0, 0, 0, DAY_MS, -DAY_MS]));
    held.set(device, holdings({}));
    device.onSaved = ([move]) => {
      if (move.action === 'new') unlimitedGames.push({ device, epoch: held.get(device).epoch });
      if (move.action === 'deal') boardsDealt++;
      if (move.action === 'guess') daysPlayed.add(move.target.day);
    };
  }

  async function inspect() {
    for (const device of devices) {
      const now = holdings(await device.view());
      problems.push(
        ...losses(held.get(device), now),
        ...losses(held.get(device), now, 'wordsFound'),
      );
      held.set(device, now);
    }
  }

  const record = () => ({
    gamesPlayed: 50 + below(9),
    gamesWon: 9,
    currentStreak: 2,
    maxStreak: 5,
    guesses: {},
  });

  const someWords = () => PUZZLE.words.filter((_, index) => index === 0 || random() < 0.7);

  const events = [
    [
      3,
      (device) =>
        device.findWords(pick([device.today(), device.today() - 1, 'cosmos']), someWords()),
    ],
    [2, (device) => device.playBoard(someWords())],
    [8, (device) => device.guessDaily(pick(['crane', ...MISSES.slice(4)]))],
    [3, (device) => device.guessDaily('crane', device.today() - below(9))],
    [7, (device) => device.playUnlimited(pick([['crane'], ['toast', 'crane'], MISSES]))],
    [
      1,
      (device) =>
        device.save({ 'setting.1.shapes': { value: random() < 0.5, stamp: fleet.now() } }),
    ],
    [1, (device) => device.import(JSON.stringify(record()))],
    [1, async (device) => backups.push(await device.backup())],
    [1, (device) => backups.length > 0 && device.import(pick(backups))],
    [5, (device) => device.start(below(5))],
    [3, ({ link }) => Object.assign(link, { isOnline: !link.isOnline })],
    [1, ({ link }) => link.dropUnsent()],
    [2, () => fleet.advance(DAY_MS)],
    [0.5, () => FILLER.map((key) => account.plant(key, 'x'.repeat(7600 + below(250))))],
    [0.4, (device) => device.reset()],
    [0.8, (device) => [device.uninstall(), install()]],
  ];
  const weighted = events.flatMap(([weight, event]) => Array(weight * 10).fill(event));

  for (let count = 2 + below(4); count > 0; count--) install();
  for (let step = 0; step < STEPS; step++) {
    try {
      await pick(weighted)(pick(devices));
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
    }
    for (const { link } of devices) link.deliver(pick([0, 0.3, 0.7, 1]));
    await fleet.advance(pick([100, 1000, 8000, 70_000]));
    for (const device of devices) if (device.isStopped()) device.start();
    await inspect();
  }

  const survivors = [...held].filter(([device]) => devices.includes(device));
  for (const key of FILLER) account.plant(key, undefined);
  for (const device of devices) {
    device.link.isOnline = true;
    device.start();
  }
  if (!(await fleet.settle())) problems.push('never settled');
  await inspect();

  const views = await Promise.all(devices.map((device) => device.view()));
  const shared = (records) =>
    Object.entries(syncableIn(registry, records)).filter(([key]) => !key.includes('games'));
  if (new Set(views.map((view) => canonical(shared(view).sort()))).size > 1)
    problems.push('disagree');

  const end = held.get(devices[0]);
  for (const [, before] of survivors) problems.push(...losses(before, end));

  const counted = playedIn((await devices[0].stats()).unlimited);
  const owed = unlimitedGames.filter(
    ({ device, epoch }) => devices.includes(device) && canonical(epoch) === canonical(end.epoch),
  );
  if (sum((await devices[0].rankStats('unlimited')).boards) > boardsDealt)
    problems.push('counted twice: a board');
  if (counted < owed.length) problems.push('lost: an Unlimited game');
  if (counted > unlimitedGames.length) problems.push('counted twice: an Unlimited game');
  if ([...ENGLISH_KINDS.results.readDays(views[0]).keys()].some((day) => !daysPlayed.has(day)))
    problems.push('made up: a daily');
  return problems.map((problem) => `history ${seed}: ${problem}`);
}

export const HISTORIES = IS_FULL_RUN ? 10_000 : 100;
