import { ImportError } from '../../lib/backup/import-error.ts';
import { quadKindsOf } from '../../lib/games/quad/records/kinds.ts';
import { readThemeRanks } from '../../lib/games/quartiles/records/results.ts';
import { syncedDailyRanks } from '../../lib/games/quartiles/records/synced.ts';
import { kindsOf } from '../../lib/games/wordle/records/kinds.ts';
import { syncedStrictDaysOf } from '../../lib/games/wordle/records/strict.ts';
import { syncedResultsOf } from '../../lib/guessing/records/result-entry.ts';
import { playedIn, readUnlimitedStats } from '../../lib/guessing/records/stats.ts';
import { sum } from '../../lib/history/counts.ts';
import { LANGUAGE_TAGS } from '../../lib/languages/tags.ts';
import { canonical, isSame } from '../../lib/storage/canonical.ts';
import { epochOf } from '../../lib/storage/reset.ts';
import { syncableIn } from '../../lib/storage/syncable.ts';
import { PUZZLE } from './boards.ts';
import { firstRelease } from './first-release.ts';
import { createFleet, DAY_MS, evasiveKindsOf, QUAD_SECRETS, SECRETS, Stopped } from './fleet.ts';
import { IS_FULL_RUN } from './full-run.ts';
import { MISSES } from './games.ts';
import { registry } from './registry.ts';

const STEPS = 50;
const FILLER = Array.from({ length: 13 }, (_, index) => `chess.1.0-0.${index}.x`);

/** Whether a key, local or in sync, came after the first release. No registry is asked. */
const isNewer = (key) =>
  /^(wordle-([a-z]{2}-|strict|evasive)|quad-|daily-choice|setting\..*(language|strict|evasive))/i.test(
    key,
  );

/** The kinds of each game with dailies, and of each with an Unlimited tally, by a name for it. */
const inEachLanguage = (name, kindsIn) =>
  LANGUAGE_TAGS.map((language) => [`${name} in ${language}`, kindsIn(language)]);
const WITH_DAILIES = [...inEachLanguage('Wordle', kindsOf), ...inEachLanguage('Quad', quadKindsOf)];
const WITH_TALLIES = [...WITH_DAILIES, ...inEachLanguage('Evasive', evasiveKindsOf)];

const RESULTS = WITH_DAILIES.map(([game, kinds]) => [game, syncedResultsOf(kinds)]);
const STRICT_DAYS = inEachLanguage('strict', (language) => syncedStrictDaysOf(kindsOf(language)));

const gameOfMoves = (prefix) =>
  WITH_TALLIES.find(([, kinds]) => kinds.prefixOf('move') === prefix)?.[0] ?? 'Wordle in en';

const isPreference = (name) => /^(setting|daily-choice)/.test(name);

/** Everything that a device holds, as numbers that may only go up. No merge code is used here. */
function holdings(records) {
  const facts = new Map();
  // These stay on their device, and travel only while the day is recent.
  const wordsFound = new Map();
  for (const [game, results] of RESULTS) {
    for (const [day, result] of results.readDays(records)) {
      const outcome = result === 'lost' ? 1 : 11 - result.guesses + (result.onTheDay ? 10 : 0);
      facts.set(`day ${day} outcome of ${game}`, outcome);
      if (result !== 'lost') facts.set(`day ${day} speed of ${game}`, 9999 - result.seconds);
    }
  }
  for (const [name, days] of STRICT_DAYS) {
    for (const day of days.readDays(records).keys()) facts.set(`day ${day} ${name}`, 1);
  }
  for (const [day, { best, onTheDay }] of syncedDailyRanks.readDays(records)) {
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
    // A game that joined by being played has the stamp 0.
    if (isPreference(key)) facts.set(key, value.stamp + 1);
    if (!/^(wordle|quad)-(..-)?(evasive-)?tally/.test(key) || !value[5]) continue;
    for (const [at, count] of [...value[5].wins, value[5].losses].entries()) {
      facts.set(`${key} ${at}`, count);
    }
  }
  return { epoch: epochOf(records), facts, wordsFound };
}

/** What was held before and is not now. A reset excuses all but preferences and the dailies from its day on. */
function losses(before, after, field = 'facts') {
  const wasReset = canonical(before.epoch) !== canonical(after.epoch);
  return [...before[field]]
    .filter(
      ([name]) =>
        !wasReset ||
        isPreference(name) ||
        (name.startsWith('day') && name.split(' ')[1] >= after.epoch.day),
    )
    .filter(([name, value]) => (after[field].get(name) ?? 0) < value)
    .map(([name]) => `lost: ${name}`);
}

/** What a device held before a reset, and has neither kept nor set aside. */
function notSetAside(before, records) {
  const asides = Object.keys(records).filter((key) => /^aside\..*reset/.test(key));
  const places = [records, ...asides.map((key) => records[key])].map(holdings);
  return [...before.facts]
    .filter(([name, value]) => places.every(({ facts }) => (facts.get(name) ?? 0) < value))
    .map(([name]) => `lost in a reset: ${name}`);
}

/**
 * Runs one random history, and resolves to what went wrong in it. It starts with at least one device
 * of the first release and one of today's, which plays every game in English and two other languages.
 */
export async function simulate(seed) {
  const fleet = createFleet(seed, '2026-12-27T09:00');
  const { random, devices, account } = fleet;
  const below = (limit) => Math.floor(random() * limit);
  const pick = (list) => list[below(list.length)];
  const problems = [];
  const held = new Map();
  const lastSeen = new Map();
  const backups = [];
  const unlimitedGames = [];
  let boardsDealt = 0;
  const daysPlayed = new Set();
  const languages = ['en', pick(['es', 'fr', 'it']), pick(['de', 'pt', 'nl'])];

  function install(release = pick([registry, registry, registry, firstRelease])) {
    const device = fleet.addDevice({}, pick([0, 0, 0, DAY_MS, -DAY_MS]), release);
    held.set(device, holdings({}));
    device.link.onRemoved = (keys) => {
      if (device.isOutdated())
        problems.push(...keys.filter(isNewer).map((key) => `removed by the first release: ${key}`));
    };
    device.onSaved = ([move], { prefix }) => {
      const game = gameOfMoves(prefix);
      if (move.action === 'new')
        unlimitedGames.push({ device, game, epoch: held.get(device).epoch });
      if (move.action === 'deal') boardsDealt++;
      if (move.action === 'guess') daysPlayed.add(`${game} ${move.target.day}`);
    };
  }

  async function inspect() {
    for (const device of devices) {
      const records = await device.view();
      // Most steps change one device, and reading what the others hold again would be slow.
      if (isSame(records, lastSeen.get(device))) continue;
      lastSeen.set(device, records);
      const [before, now] = [held.get(device), holdings(records)];
      problems.push(...losses(before, now), ...losses(before, now, 'wordsFound'));
      if (canonical(before.epoch) !== canonical(now.epoch))
        problems.push(...notSetAside(before, records));
      if (records['flag.1.damageFound']) problems.push('damage found');
      if (device.isOutdated() && Object.keys(records).some(isNewer))
        problems.push('a newer record on the first release');
      held.set(device, now);
    }
  }

  /** All devices must agree on what the first release knows, and today's on the rest too. */
  async function settleAndCompare() {
    if (!(await fleet.settle())) problems.push('never settled');
    await inspect();
    const [common, whole] = [new Set(), new Set()];
    for (const device of devices) {
      const shared = Object.entries(syncableIn(registry, await device.view()))
        .filter(([key]) => !key.includes('games'))
        .sort();
      common.add(canonical(shared.filter(([key]) => firstRelease.kindsOf(key).length > 0)));
      if (!device.isOutdated()) whole.add(canonical(shared));
    }
    if (common.size > 1 || whole.size > 1) problems.push('disagree');
  }

  const record = () => ({
    gamesPlayed: 50 + below(9),
    gamesWon: 9,
    currentStreak: 2,
    maxStreak: 5,
    guesses: {},
  });

  const someWords = () => PUZZLE.words.filter((_, index) => index === 0 || random() < 0.7);

  /** An event that is played in one of the languages that the device has. */
  const inSomeLanguage = (play) => (device) => {
    const language = device.isOutdated() ? 'en' : pick(languages);
    return play(device, language, SECRETS[language]);
  };

  /** An event that the first release has no way to make. */
  const ifCurrent = (play) =>
    inSomeLanguage((device, ...rest) => device.isOutdated() || play(device, ...rest));

  /** All four words, some of them, or nine misses. */
  function quadGuesses(language, ...more) {
    const words = QUAD_SECRETS[language];
    return pick([words, ['toast', ...words], [...MISSES, ...words.slice(1)], ...more]);
  }

  function changeSetting(device) {
    const name = device.isOutdated()
      ? 'shapes'
      : pick(['shapes', 'strictMode', 'evasive', 'language', 'wordLanguage']);
    const value = pick(/language/i.test(name) ? languages : [true, false]);
    return device.save({ [`setting.1.${name}`]: { value, stamp: fleet.now() } });
  }

  async function importBackup(device, text) {
    const isTooNew =
      device.isOutdated() &&
      Object.keys(JSON.parse(text).records).some(
        (key) => isNewer(key) || key.includes('late-loss'),
      );
    try {
      await device.import(text);
      if (isTooNew) problems.push('a newer backup was taken in part');
    } catch (error) {
      if (!(isTooNew && error instanceof ImportError)) throw error;
    }
  }

  const events = [
    [
      3,
      (device) =>
        device.findWords(pick([device.today(), device.today() - 1, 'cosmos']), someWords()),
    ],
    [2, (device) => device.playBoard(someWords())],
    [
      8,
      inSomeLanguage((device, language, secret) =>
        device.guessDaily(pick([secret, ...MISSES.slice(4)]), device.today(), language),
      ),
    ],
    [
      3,
      inSomeLanguage((device, language, secret) =>
        device.guessDaily(secret, device.today() - below(9), language),
      ),
    ],
    [
      7,
      inSomeLanguage((device, language, secret) =>
        device.playUnlimited(pick([[secret], ['toast', secret], MISSES]), language),
      ),
    ],
    [
      4,
      ifCurrent((device, language) =>
        device.guessInQuad(
          quadGuesses(language, ['lemon']),
          device.today() - pick([0, 0, below(9)]),
          language,
        ),
      ),
    ],
    [3, ifCurrent((device, language) => device.playQuad(quadGuesses(language), language))],
    [
      2,
      ifCurrent((device, language, secret) =>
        device.guessStrictly(secret, device.today() - below(3), language),
      ),
    ],
    [2, ifCurrent((device, language) => device.playEvasive(language))],
    [1, ifCurrent((device) => device.chooseDaily(pick(['wordle', 'quad']), random() < 0.5))],
    [2, changeSetting],
    [1, (device) => device.import(JSON.stringify(record()))],
    [1, async (device) => backups.push(await device.backup())],
    [1, (device) => backups.length > 0 && importBackup(device, pick(backups))],
    [5, (device) => device.start(below(5))],
    [3, ({ link }) => Object.assign(link, { isOnline: !link.isOnline })],
    [1, ({ link }) => link.dropUnsent()],
    [2, () => fleet.advance(DAY_MS)],
    [0.5, () => FILLER.map((key) => account.plant(key, 'x'.repeat(7600 + below(250))))],
    [0.4, (device) => device.reset()],
    [0.5, (device) => device.upgrade()],
    [0.8, (device) => [device.uninstall(), install()]],
  ];
  const weighted = events.flatMap(([weight, event]) => Array(weight * 10).fill(event));

  install(firstRelease);
  install(registry);
  for (let count = below(4); count > 0; count--) install();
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
  await settleAndCompare();
  const outdated = devices.filter((device) => device.isOutdated());
  for (const device of outdated) device.upgrade();
  if (outdated.length > 0) await settleAndCompare();

  const [witness] = devices;
  const end = held.get(witness);
  for (const [, before] of survivors) problems.push(...losses(before, end));
  if (sum((await witness.rankStats('unlimited')).boards) > boardsDealt)
    problems.push('counted twice: a board');

  const records = await witness.view();
  for (const [game, kinds] of WITH_TALLIES) {
    const counted = playedIn(readUnlimitedStats(kinds, records));
    const played = unlimitedGames.filter((one) => one.game === game);
    const owed = played.filter(
      ({ device, epoch }) => devices.includes(device) && canonical(epoch) === canonical(end.epoch),
    );
    if (counted < owed.length) problems.push(`lost: an Unlimited game of ${game}`);
    if (counted > played.length) problems.push(`counted twice: an Unlimited game of ${game}`);
  }
  for (const [game, results] of RESULTS) {
    const days = [...results.readDays(records).keys()];
    if (days.some((day) => !daysPlayed.has(`${game} ${day}`)))
      problems.push(`made up: a daily of ${game}`);
  }
  return problems.map((problem) => `history ${seed}: ${problem}`);
}

export const HISTORIES = IS_FULL_RUN ? 10_000 : 100;
