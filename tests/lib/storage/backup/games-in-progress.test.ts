import { describe, expect, test } from 'vitest';
import { sum } from '../../../../lib/daily/counts.ts';
import { quartilesTallies } from '../../../../lib/games/quartiles/records/tallies.ts';
import { newGame } from '../../../../lib/games/quartiles/rules/game.ts';
import { keepScores, readScores } from '../../../../lib/games/wordle/model/review-scores.ts';
import { playedIn } from '../../../../lib/guessing/records/stats.ts';
import { countLeftOut } from '../../../../lib/storage/backup/backup.ts';
import { numberedPuzzle, PUZZLE, QUARTILE_WORDS } from '../../../support/boards.ts';
import { firstRelease } from '../../../support/first-release.ts';
import { createFleet } from '../../../support/fleet.ts';
import { game, MISSES, STRICT, setting } from '../../../support/games.ts';
import { openWithData } from '../../../support/player-data.ts';
import { registry } from '../../../support/registry.ts';
import { createWorld, loaded, wait } from '../../../support/world.ts';

const backupOf = async (page) => (await page.playerData.backup()).text;

describe('skill and luck', () => {
  async function afterThreeReviews() {
    const world = createWorld();
    const page = await openWithData(world);
    for (const [skill, secret] of ['crane', 'toast', 'lemon'].entries()) {
      keepScores(page.app, 'en', { secret, guesses: [secret] }, { turns: [{ skill, luck: 5 }] });
      await loaded();
      await wait(1000);
    }
    return { world, page };
  }
  const skillsIn = async (world) => readScores(await world.dump(), 'en').map(({ skill }) => skill);

  test('come back with the Undo of a reset', async () => {
    const { world, page } = await afterThreeReviews();
    await page.reset();
    expect(await skillsIn(world)).toEqual([]);
    await page.undoReset();
    expect(await skillsIn(world)).toEqual([0, 1, 2]);
  });

  test('are in a backup from a page that has shown none of them', async () => {
    const { world } = await afterThreeReviews();
    const { records } = JSON.parse(await backupOf(await openWithData(world)));
    expect(Object.keys(records['wordle-reviews.1.2026-03'])).toHaveLength(3);
  });
});

describe('an Unlimited board of Quartiles', () => {
  const [eightPoints, more] = [QUARTILE_WORDS.slice(0, 1), QUARTILE_WORDS.slice(1, 4)];
  const boardsOn = async (device) => (await device.rankStats('unlimited')).boards;
  const foundOn = async (device) => (await device.view())['quartiles-table.1.unlimited'].game.found;
  const ONE_PERFECT = [0, 0, 0, 0, 0, 0, 1];

  test.each([
    ['reset', 'undoReset', 'finish'],
    ['reset', 'finish', 'undoReset'],
    ['reset', 'more', 'reset', 'undoReset', 'finish', 'undoReset'],
  ])('is one board after %s, %s, %s', async (...steps) => {
    const device = createFleet().addDevice();
    await device.playBoard(eightPoints);
    const actions = {
      ...device,
      more: () => device.findOnBoard(more),
      finish: () => device.findOnBoard(PUZZLE.words),
    };
    for (const step of steps) await actions[step]();
    expect(await device.rankStats('unlimited')).toEqual({
      boards: ONE_PERFECT,
      streak: 1,
      bestStreak: 1,
    });
  });

  test('is one board, on both devices, when it is carried on after an import', async () => {
    const fleet = createFleet();
    const [laptop, desktop] = [fleet.addDevice(), fleet.addDevice()];
    await laptop.playBoard(eightPoints);
    await desktop.import(await laptop.backup());
    await desktop.findOnBoard(more);
    await laptop.import(await desktop.backup());
    await laptop.findOnBoard(PUZZLE.words);
    await fleet.settle();
    expect([await boardsOn(laptop), await boardsOn(desktop)]).toEqual([ONE_PERFECT, ONE_PERFECT]);
  });

  test('from a backup takes the place of one in which nothing was played', async () => {
    const [laptop, desktop] = [createFleet().addDevice(), createFleet(2).addDevice()];
    await laptop.playBoard(eightPoints);
    await desktop.playBoard([], numberedPuzzle(1));
    await desktop.import(await laptop.backup());
    expect(await foundOn(desktop)).toEqual(eightPoints);
  });

  test('does not come back from an old backup once it has been finished', async () => {
    const device = createFleet().addDevice();
    await device.playBoard(eightPoints);
    const text = await device.backup();
    await device.findOnBoard(PUZZLE.words);
    await device.playBoard([], numberedPuzzle(1));
    await device.import(text);
    expect([await foundOn(device), sum(await boardsOn(device))]).toEqual([[], 1]);
  });

  async function dealMany(device) {
    for (let number = 1; number <= 52; number++) await device.playBoard([], numberedPuzzle(number));
  }

  test('from a backup is taken by a device that has dealt far more boards', async () => {
    const [laptop, desktop] = [createFleet().addDevice(), createFleet(2).addDevice()];
    await laptop.playBoard(eightPoints);
    await dealMany(desktop);
    await desktop.import(await laptop.backup());
    expect(await foundOn(desktop)).toEqual(eightPoints);
  });

  test('does not come back to the device that left it long ago', async () => {
    const device = createFleet().addDevice();
    await device.playBoard(eightPoints);
    const text = await device.backup();
    await dealMany(device);
    await device.import(text);
    expect(await foundOn(device)).toEqual([]);
  });

  // A Quartile is worth 8, and all five 40 more. The ranks begin at 0, 25, 50, 70, 85 and 100.
  const [, second, third, fourth, fifth] = QUARTILE_WORDS;
  const others = PUZZLE.words.filter((word) => !QUARTILE_WORDS.includes(word));
  test.each([
    ['neither copy has risen', ['war'], [second], 1],
    ['both have risen', [second, third, fourth, 'war'], [second, third, fifth], 4],
    ['only the two together rise', [second], [third, fourth], 2],
    ['only the two together win', [second, third, fourth], [fifth, ...others], 7],
  ])('has the words of both copies, and counts once, when %s', async (_, here, there, rank) => {
    const fleet = createFleet();
    const [laptop, desktop] = [fleet.addDevice(), fleet.addDevice()];
    await laptop.playBoard(eightPoints);
    await desktop.import(await laptop.backup());
    await laptop.findOnBoard(here);
    await desktop.findOnBoard(there);
    await laptop.import(await desktop.backup());
    await desktop.import(await laptop.backup());
    await fleet.settle();
    for (const device of [laptop, desktop]) {
      expect(await foundOn(device)).toEqual(
        [...new Set([...eightPoints, ...here, ...there])].sort(),
      );
      expect(await device.rankStats('unlimited')).toMatchObject({
        boards: ONE_PERFECT.map((_, at) => Number(at + 1 === rank)),
        streak: Number(rank === 7),
      });
    }
    await desktop.findOnBoard(PUZZLE.words);
    await fleet.settle();
    expect(await boardsOn(laptop)).toEqual(ONE_PERFECT);
  });

  test('that was given up takes no more words, which the preview says', () => {
    const withGame = (played) => ({
      'quartiles-table.1.unlimited': {
        round: 1,
        recent: [],
        game: { ...newGame(PUZZLE), ...played },
      },
    });
    const givenUp = withGame({ found: eightPoints, gaveUp: true });
    expect(
      [eightPoints, more].map((found) => countLeftOut(registry, givenUp, withGame({ found }))),
    ).toEqual([0, 1]);
  });

  test('stays in its one tally after a reset and its Undo, as an earlier release needs', async () => {
    const device = createFleet().addDevice();
    await device.playBoard(eightPoints);
    await device.reset();
    await device.undoReset();
    await device.findOnBoard(more);
    const tallies = quartilesTallies.readAll(await device.view());
    expect(tallies.map(({ reached }) => reached)).toEqual([[1, 1, 0, 0, 0, 0, 0]]);
  });

  test('that two tallies have is still one after a reset and Undo on an earlier release', async () => {
    const fleet = createFleet();
    const [device, old] = [fleet.addDevice(), fleet.addDevice({}, 0, firstRelease)];
    await device.playBoard(eightPoints);
    await device.reset();
    await device.findOnBoard(more);
    await device.undoReset();
    for (const step of [old.reset, old.undoReset]) {
      await fleet.settle();
      await step();
    }
    await fleet.settle();
    expect(await boardsOn(device)).toEqual([0, 1, 0, 0, 0, 0, 0]);
  });

  test('that has to stay in the backup is named by the preview', async () => {
    const inPlay = (puzzle) => ({
      'quartiles-table.1.unlimited': {
        round: 1,
        recent: [puzzle.tiles.slice(-4).join('')],
        game: { ...newGame(puzzle), found: eightPoints },
      },
    });
    const text = await backupOf(await openWithData(createWorld(inPlay(PUZZLE))));
    const page = await openWithData(createWorld(inPlay(numberedPuzzle(1))));
    expect((await page.preview(text)).gamesLeftOut).toBe(1);
  });
});

describe('an Unlimited game of Wordle', () => {
  async function strictBackup() {
    const page = await openWithData(createWorld(STRICT));
    await page.guess('zzzzz');
    return JSON.parse(await backupOf(page));
  }

  /** Each world deals from the same seed, so the backup is given a deck of its own. */
  function fromElsewhere(backup) {
    const state = backup.records['wordle-unlimited.1'];
    Object.assign(state.decks[5], { seed: 7 });
    return JSON.stringify(backup);
  }

  test('stays hard when a backup has a strict game of the same round', async () => {
    const text = fromElsewhere(await strictBackup());
    const page = await openWithData(createWorld(setting('hardMode', true)));
    await page.guess('qqqqq');
    await page.import(text);
    expect([page.board(), page.wordle.wasStrict.value]).toEqual([
      [expect.stringMatching(/^qqqqq/)],
      false,
    ]);
    expect((await page.preview(text)).gamesLeftOut).toBe(1);
  });

  test('comes onto an empty board, as strict as it was, and only once', async () => {
    const text = fromElsewhere(await strictBackup());
    const page = await openWithData(createWorld());
    await page.winUnlimited();
    page.wordle.newGame();
    await wait();
    await page.import(text);
    expect([page.board(), page.wordle.wasStrict.value]).toEqual([['zzzzz .....'], true]);
    await page.guess(page.wordle.game.value.secret);
    page.wordle.newGame();
    await wait();
    await page.import(text);
    expect([page.board(), playedIn(page.stats('unlimited'))]).toEqual([[], 2]);
  });

  const fileWith = (secret, seed, round) =>
    JSON.stringify({
      format: 'tilebreak-backup',
      version: 1,
      records: {
        'wordle-unlimited.1': {
          round,
          game: game(secret, ['slate']),
          decks: { 5: { seed, last: secret } },
        },
      },
    });

  test('does not come back after the game of another backup', async () => {
    const page = await openWithData(createWorld());
    const files = { crane: 5000, melon: 900_000, tulip: 70_000 };
    for (const [secret, seed] of Object.entries(files)) {
      await page.import(fileWith(secret, seed, 3));
      await page.guess(secret);
      await wait(2000);
    }
    for (const [secret, seed] of Object.entries(files))
      await page.import(fileWith(secret, seed, 3));
    expect(page.wordle.game.value.guesses).toEqual(['slate', 'tulip']);
    expect(playedIn(page.stats('unlimited'))).toBe(3);
  });

  test('is taken from a later backup of the same device, however many more were played here', async () => {
    const page = await openWithData(
      createWorld({ 'wordle-unlimited.1': { round: 90, decks: {} } }),
    );
    await page.import(fileWith('crane', 5000, 3));
    await page.guess('crane');
    await wait(2000);
    await page.import(fileWith('melon', 5000, 4));
    expect(page.wordle.game.value).toMatchObject({ secret: 'melon', guesses: ['slate'] });
  });

  test('is known again when it is carried back', async () => {
    const desktop = await openWithData(
      createWorld({ 'wordle-unlimited.1': { round: 90, decks: {} } }),
    );
    await desktop.import(fileWith('crane', 5000, 3));
    await desktop.guess('toast');
    const text = await backupOf(desktop);
    const laptop = await openWithData(createWorld());
    await laptop.import(fileWith('crane', 5000, 3));
    await laptop.import(text);
    expect(laptop.wordle.game.value.guesses).toEqual(['slate', 'toast']);
    await laptop.guess('crane');
    await wait(2000);
    await laptop.import(text);
    expect(laptop.wordle.game.value.guesses).toEqual(['slate', 'toast', 'crane']);
  });

  test('that was left can be brought back after a reset and its Undo', async () => {
    const page = await openWithData(createWorld());
    await page.guess('zzzzz');
    page.wordle.newGame();
    await page.reset();
    await page.undoReset();
    expect(page.wordle.canUndo.value).toBe(true);
  });
});

describe('an Unlimited streak that ran across resets', () => {
  async function streaksAfter(steps) {
    const fleet = createFleet();
    const device = fleet.addDevice();
    const actions = {
      W: () => device.playUnlimited(),
      L: () => device.playUnlimited(MISSES),
      '|': device.reset,
      u: () => device.undoReset(),
      o: () => device.undoReset(1),
    };
    for (const step of steps) {
      await actions[step]();
      await fleet.advance(1000);
    }
    const { streak, bestStreak } = (await device.stats()).unlimited;
    return [streak, bestStreak];
  }

  // W is a win, L a loss and | a reset. u undoes the latest reset, and o the one before it.
  test.each([
    ['WW|WWLWu', 1, 4],
    ['WWW|Lu', 0, 3],
    ['WW|W|WLuu', 0, 4],
    ['WW|WLWWW|Wuu', 4, 4],
    ['WWW|L|WWou', 2, 3],
    ['WWW|WL|WWou', 2, 4],
    ['WW|W|WWou', 5, 5],
  ])('is, after %s, what it would have been without them', async (steps, ...streaks) => {
    expect(await streaksAfter(steps)).toEqual(streaks);
    expect(await streaksAfter(steps.replace(/[^WL]/g, ''))).toEqual(streaks);
  });
});
