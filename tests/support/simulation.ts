import { ImportError } from '../../lib/storage/backup/import-error.ts';
import { canonical, isSame } from '../../lib/storage/canonical.ts';
import { playerDataIn, rulesOf } from '../../lib/storage/player-records.ts';
import { numberedPuzzle, PUZZLE } from './boards.ts';
import { createDiary } from './diary.ts';
import { firstRelease } from './first-release.ts';
import { createFleet, DAY_MS, QUAD_SECRETS, SECRETS, Stopped } from './fleet.ts';
import { IS_FULL_RUN } from './full-run.ts';
import { MISSES } from './games.ts';
import { holdings, isNewer, losses, notSetAside } from './holdings.ts';
import { registry } from './registry.ts';

const STEPS = 60;
const FILLER = Array.from({ length: 13 }, (_, index) => `chess.1.0-0.${index}.x`);

/**
 * Runs one random history, and resolves to what went wrong in it. It starts with at least one device
 * of the first release and one of today's, which plays every game in English and two other languages.
 * What the devices show is checked against a diary of what the player did.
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
  const diary = createDiary();
  let serial = 0;
  const languages = ['en', pick(['es', 'fr', 'it']), pick(['de', 'pt', 'nl'])];

  function install(release = pick([registry, registry, registry, firstRelease])) {
    const device = fleet.addDevice({}, pick([0, 0, 0, DAY_MS, -DAY_MS]), release);
    held.set(device, holdings({}));
    device.link.onRemoved = (keys) => {
      if (device.isOutdated())
        problems.push(...keys.filter(isNewer).map((key) => `removed by the first release: ${key}`));
    };
    device.onSaved = (...saved) => diary.noteMoves(device, ...saved);
  }

  async function inspect() {
    for (const device of devices) {
      const records = await device.view();
      // Most steps change one device, and reading what the others hold again would be slow.
      if (isSame(records, lastSeen.get(device))) continue;
      lastSeen.set(device, records);
      const [before, now] = [held.get(device), holdings(records)];
      problems.push(...losses(before, now), ...losses(before, now, 'wordsFound'));
      problems.push(...diary.faultsOn(device, records));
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
      const shared = Object.entries(playerDataIn(registry, await device.view()))
        .filter(([key]) => rulesOf(registry, key).isSynced && !rulesOf(registry, key).isByDay)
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
    return choose(device, `setting.1.${name}`, { value });
  }

  /** Saves a setting or a link, as later than the one that the device shows. */
  async function choose(device, key, chosen) {
    const stamp = Math.max(fleet.now(), ((await device.view())[key]?.stamp ?? 0) + 1);
    await device.save({ [key]: { ...chosen, stamp } });
    diary.noteChoice(device, key, { ...chosen, stamp });
  }

  function changeLink(device) {
    const link = { name: 'Café <1>', url: `https://example.org/${serial++}`, order: below(3) };
    return choose(
      device,
      `link.1.${pick(['a', 'b', 'c']).repeat(12)}`,
      pick([{ link }, { link }, {}]),
    );
  }

  async function goOnWithBoard(device) {
    if ((await device.view())['quartiles-table.1.unlimited']) await device.findOnBoard(someWords());
  }

  async function importBackup(device, text) {
    const isTooNew =
      device.isOutdated() &&
      Object.keys(JSON.parse(text).records).some(
        (key) => isNewer(key) || firstRelease.kindsOf(key).length === 0,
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
    [
      2,
      (device) => device.playBoard(someWords().slice(0, pick([2, 99])), numberedPuzzle(serial++)),
    ],
    [2, ifCurrent(goOnWithBoard)],
    [2, (device) => device.findWords(device.today(), [], [`${pick(PUZZLE.words)}:length`])],
    [
      6,
      ifCurrent((device, language) =>
        device.guessDaily(pick(['hint', 'hint', 'hint', 'reveal']), device.today(), language),
      ),
    ],
    [
      2,
      ifCurrent((device, language) =>
        device.review(`${language}:${serial++}`.replace('en:', ''), below(100), below(100)),
      ),
    ],
    [2, ifCurrent(changeLink)],
    [3, ({ link }) => link.hearOwnWrite()],
    [0.6, async (device) => (await device.resets()).length > 0 && device.undoReset()],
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
          quadGuesses(language, ['lemon'], ['reveal']),
          device.today() - pick([0, 0, below(9)]),
          language,
        ),
      ),
    ],
    [3, ifCurrent((device, language) => device.playQuad(quadGuesses(language), language))],
    [
      2,
      ifCurrent((device, language, secret) =>
        device.guessStrictly(pick([secret, 'toast']), device.today() - below(3), language),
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
  for (const device of devices)
    problems.push(...diary.faultsAfterSync(devices, await device.view()));
  return [...new Set(problems)].map((problem) => `history ${seed}: ${problem}`);
}

export const HISTORIES = IS_FULL_RUN ? 10_000 : 100;
