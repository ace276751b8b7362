import { dayAt } from '../../lib/calendar/day.ts';
import { choiceEntry } from '../../lib/daily/chosen.ts';
import { QUAD_KINDS, quadKindsOf } from '../../lib/games/quad/records/kinds.ts';
import { quartilesMoves, quartilesRecords } from '../../lib/games/quartiles/records/index.ts';
import { joinStreaks } from '../../lib/games/quartiles/records/join-streaks.ts';
import { readRankStats } from '../../lib/games/quartiles/records/stats.ts';
import { newGame } from '../../lib/games/quartiles/rules/game.ts';
import { createWordleImports } from '../../lib/games/wordle/model/imports.ts';
import { EVASIVE_KINDS, kindsOf } from '../../lib/games/wordle/records/kinds.ts';
import { movesOf } from '../../lib/games/wordle/records/moves.ts';
import { reviewMoves } from '../../lib/games/wordle/records/review-scores.ts';
import { readDailyStats } from '../../lib/games/wordle/records/stats.ts';
import { strictMovesOf, wasDailyBegunStrictly } from '../../lib/games/wordle/records/strict.ts';
import { joinStreaksIn } from '../../lib/guessing/records/join-streaks.ts';
import { countDailies, readUnlimitedStats } from '../../lib/guessing/records/stats.ts';
import { readUnlimited } from '../../lib/guessing/records/unlimited.ts';
import { inEnglish } from '../../lib/messages/messages.ts';
import { randomId, seededRandom } from '../../lib/random.ts';
import { makeBackup } from '../../lib/storage/backup/backup.ts';
import { withImport } from '../../lib/storage/backup/import.ts';
import { parseImport } from '../../lib/storage/backup/parse.ts';
import { readCleared } from '../../lib/storage/cleared.ts';
import { commit, deriveAll, transact } from '../../lib/storage/commit.ts';
import { createMemoryStore } from '../../lib/storage/memory-store.ts';
import { replay } from '../../lib/storage/moves.ts';
import { onDemandKeys } from '../../lib/storage/read.ts';
import { withReset } from '../../lib/storage/reset.ts';
import { concernsSync, createSyncService } from '../../lib/storage/sync/service.ts';
import { PUZZLE } from './boards.ts';
import { createFakeSync } from './fake-sync.ts';
import { registry as usualRegistry } from './registry.ts';

export const DAY_MS = 86_400_000;

export class Stopped extends Error {}

/** The secret of every Wordle game, by language. */
export const SECRETS = {
  en: 'crane',
  es: 'señor',
  fr: 'fleur',
  de: 'größe',
  pt: 'praia',
  it: 'fiore',
  nl: 'fiets',
};

/** The secrets of every game of Quad, and the words of every evasive game. */
export const QUAD_SECRETS = Object.fromEntries(
  Object.entries(SECRETS).map(([language, word]) => [language, [word, 'lemon', 'mango', 'tulip']]),
);

export const evasiveKindsOf = (language) => EVASIVE_KINDS.get(kindsOf(language));

const firstQuartilesMoves = quartilesRecords.moves.find(({ prefix }) => prefix === 'move.1');

const imports = [
  createWordleImports(inEnglish, () => 'en'),
  { joinStreaks },
  { joinStreaks: (before, after) => joinStreaksIn(QUAD_KINDS, before, after) },
];

const drain = () => new Promise((done) => setImmediate(done));

/** Devices on one account that run the real storage and sync code, on a clock that tests move. */
export function createFleet(seed = 1, start = '2026-03-10T09:00', latest = usualRegistry) {
  const random = seededRandom(seed);
  let now = new Date(start).getTime();
  const account = createFakeSync(() => now, random);
  const devices = [];

  /** With the registry of an older release, the device runs that until it is upgraded. */
  function addDevice(records = {}, skew = 0, release = latest) {
    let registry = release;
    const disk = createMemoryStore(records);
    const link = account.connect();
    const time = () => now + skew;
    let lastStamp = 0;
    let running = null;

    /** Starts the background script and the pages. They die at the write after `writesLeft`. */
    function start(writesLeft = Infinity) {
      running?.stopWatching();
      const own = { timers: new Set(), writesLeft };
      const mortal = (write) => async (argument) => {
        if (own.writesLeft-- <= 0) throw new Stopped();
        return write(argument);
      };
      const store = { ...disk, set: mortal(disk.set), remove: mortal(disk.remove) };
      const area = { ...link.area, set: mortal(link.area.set), remove: mortal(link.area.remove) };
      function after(delay, callback) {
        const timer = { at: now + delay, callback };
        own.timers.add(timer);
        return () => own.timers.delete(timer);
      }
      const sync = createSyncService({
        store,
        registry: Promise.resolve(registry),
        area,
        random,
        clock: { now: time, after },
        wakeAt() {},
      });
      link.onChanged = sync;
      const stopWatching = disk.watch(
        (keys) => keys.some((key) => concernsSync(registry, key)) && sync(),
      );
      running = Object.assign(own, { store, stopWatching });
      sync();
    }

    /** What the player sees: the stored records with any waiting move applied. */
    const view = async () => replay(registry.games, await disk.get(await disk.keys()));

    async function makeMoves(kind, ...made) {
      const entries = made.map((move) => {
        lastStamp = Math.max(time(), lastStamp + 1);
        const id = randomId(random);
        return kind.entry({ ...move, id, at: lastStamp }, id);
      });
      const before = await view();
      await running.store.set(Object.assign({}, ...entries));
      device.onSaved(entries.flatMap(Object.values), kind, before);
      await commit(running.store, registry, []);
    }

    /** The first release's moves name no bonus words. */
    const moveInQuartiles = (...made) =>
      registry.kindsOf(quartilesMoves.prefix).length > 0
        ? makeMoves(quartilesMoves, ...made.map((move) => ({ ...move, bonus: [] })))
        : makeMoves(firstQuartilesMoves, ...made);

    async function change(make) {
      await transact(running.store, registry, await onDemandKeys(disk, registry), make);
    }

    const guessingIn = (language) => ({ action: 'guess', secret: SECRETS[language], hard: false });

    const inQuad = (language) => ({
      ...guessingIn(language),
      secret: QUAD_SECRETS[language].join(' '),
    });

    const guessingMovesOf = (kinds) => registry.kindsOf(kinds.prefixOf('move'))[0];

    /** Each action is a guess, `hint` or `reveal`. The timer runs on between them. */
    async function guessOnDay(kinds, moves, guessing, day, actions) {
      const game = kinds.games.readDaily(await view(), day);
      let [row, step, elapsed] = [
        game?.guesses.length ?? 0,
        game?.hints.length ?? 0,
        game?.elapsed ?? 0,
      ];
      const target = { mode: 'daily', day, begunOn: device.today(), playedOn: device.today() };
      const made = actions.map((action) => {
        elapsed += Math.floor(random() * 30_000);
        const move = { ...guessing, target, elapsed };
        if (action === 'hint') return { ...move, action, step: step++ };
        return action === 'reveal' ? { ...move, action } : { ...move, row: row++, guess: action };
      });
      await makeMoves(moves, ...made);
    }

    async function playRound(kinds, moves, guessing, guesses) {
      const { round } = readUnlimited(kinds, await view());
      const target = { mode: 'unlimited', round: round + 1, seed: 1 };
      await makeMoves(
        moves,
        { action: 'new', round, elapsed: 0 },
        ...guesses.map((guess, row) => ({ ...guessing, target, row, guess, elapsed: 9000 })),
      );
    }

    const device = {
      link,
      disk,
      start,
      view,
      onSaved() {},
      today: () => dayAt(time()),
      isStopped: () => running.writesLeft < 0,
      isIdle: () => running.timers.size === 0 && link.isIdle(),
      isOutdated: () => registry !== latest,
      upgrade() {
        registry = latest;
        start();
      },
      async stats(language = 'en') {
        const seen = await view();
        return {
          daily: readDailyStats(kindsOf(language), seen, device.today()),
          unlimited: readUnlimitedStats(kindsOf(language), seen),
        };
      },
      rankStats: async (mode) => readRankStats(await view(), mode, device.today()),
      async quadStats(language = 'en') {
        const [kinds, seen] = [quadKindsOf(language), await view()];
        return {
          daily: countDailies(kinds, seen, device.today()),
          unlimited: readUnlimitedStats(kinds, seen),
        };
      },
      evasiveStats: async (language = 'en') =>
        readUnlimitedStats(evasiveKindsOf(language), await view()),
      guessDaily(guess, day = device.today(), language = 'en') {
        const kinds = kindsOf(language);
        return guessOnDay(kinds, movesOf(kinds), guessingIn(language), day, [guess]);
      },
      async guessStrictly(guess, day = device.today(), language = 'en') {
        const kinds = kindsOf(language);
        if (!kinds.games.readDaily(await view(), day)?.guesses[0])
          await makeMoves(strictMovesOf(kinds), { day, opener: guess });
        await guessOnDay(kinds, movesOf(kinds), { ...guessingIn(language), hard: true }, day, [
          guess,
        ]);
      },
      guessInQuad(guesses, day = device.today(), language = 'en') {
        const kinds = quadKindsOf(language);
        return guessOnDay(kinds, guessingMovesOf(kinds), inQuad(language), day, guesses);
      },
      /** Plays a whole Unlimited game. */
      playUnlimited(guesses = ['crane'], language = 'en') {
        const kinds = kindsOf(language);
        return playRound(kinds, movesOf(kinds), guessingIn(language), guesses);
      },
      playQuad(guesses = QUAD_SECRETS.en, language = 'en') {
        const kinds = quadKindsOf(language);
        return playRound(kinds, guessingMovesOf(kinds), inQuad(language), guesses);
      },
      /** Wins an evasive game, by trying each of its words. */
      playEvasive(language = 'en') {
        const [kinds, candidates] = [evasiveKindsOf(language), QUAD_SECRETS[language]];
        const guessing = { ...guessingIn(language), candidates };
        return playRound(kinds, guessingMovesOf(kinds), guessing, candidates);
      },
      async wasStrictOn(day) {
        const [kinds, seen] = [kindsOf('en'), await view()];
        return wasDailyBegunStrictly(kinds, seen, day, kinds.games.readDaily(seen, day));
      },
      /** What the background script does when the extension has been updated. */
      update: () => deriveAll(running.store, registry),
      review: (game, skill, luck) => makeMoves(reviewMoves, { game, skill, luck }),
      chooseDaily: async (id, isChosen) =>
        device.save(choiceEntry(await view(), id, isChosen, time())),
      /** Finds words on a daily, or on a themed board if the id is not a day. */
      async findWords(id, found, hints = []) {
        const board = { mode: typeof id === 'number' ? 'daily' : 'theme', id: String(id) };
        const days = [device.today(), device.today()];
        await moveInQuartiles({
          action: 'progress',
          board,
          game: { ...newGame(PUZZLE), found: found.toSorted(), hints, days },
        });
      },
      /** Deals an Unlimited board of Quartiles, and finds words on it. */
      async playBoard(found, puzzle = PUZZLE) {
        const round = (await view())['quartiles-table.1.unlimited']?.round ?? 0;
        const game = newGame(puzzle);
        await moveInQuartiles(
          { action: 'deal', board: { mode: 'unlimited', round }, game },
          {
            action: 'progress',
            board: { mode: 'unlimited', round: round + 1 },
            game: { ...game, found: found.toSorted() },
          },
        );
      },
      /** Finds words on the Unlimited board that is dealt. */
      async findOnBoard(found) {
        const { round, game } = (await view())['quartiles-table.1.unlimited'];
        await moveInQuartiles({
          action: 'progress',
          board: { mode: 'unlimited', round },
          game: { ...game, found: found.toSorted() },
        });
      },
      save: (added) => running.store.set(added),
      backup: async () => makeBackup(registry, await view(), time()),
      import: (text) =>
        change((all) =>
          withImport(registry, imports, all, parseImport(registry, imports, text), time(), random),
        ),
      reset: () => change((all) => withReset(registry, all, device.today(), random)),
      resets: () => readCleared(disk),
      /** Undoes the latest reset, or so many before it. */
      async undoReset(back = 0) {
        const { key, records: backup } = (await readCleared(disk))[back];
        await change((all) => ({
          ...withImport(registry, imports, all, { backup }, time(), random),
          [key]: {},
        }));
      },
      uninstall() {
        link.uninstall();
        devices.splice(devices.indexOf(device), 1);
      },
      runDueTimers() {
        for (const timer of [...running.timers].filter(({ at }) => at <= now)) {
          running.timers.delete(timer);
          timer.callback();
        }
      },
    };
    start();
    devices.push(device);
    return device;
  }

  async function advance(milliseconds) {
    now += milliseconds;
    for (const device of devices) device.runDueTimers();
    await drain();
  }

  /** Delivers everything until no device has more to do. Resolves to false if that never comes. */
  async function settle() {
    for (let round = 0; round < 40; round++) {
      for (const { link } of devices) link.deliver();
      await advance(61_000);
      if (devices.every((device) => !device.link.isOnline || device.isIdle())) return true;
    }
    return false;
  }

  return { account, devices, random, addDevice, advance, settle, now: () => now };
}
