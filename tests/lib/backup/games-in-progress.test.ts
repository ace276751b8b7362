import { describe, expect, test } from 'vitest';
import { newGame } from '../../../lib/games/quartiles/rules/game.ts';
import { keepScores, readScores } from '../../../lib/games/wordle/model/review-scores.ts';
import { playedIn } from '../../../lib/guessing/records/stats.ts';
import { sum } from '../../../lib/history/counts.ts';
import { numberedPuzzle, PUZZLE, QUARTILE_WORDS } from '../../support/boards.ts';
import { createFleet } from '../../support/fleet.ts';
import { MISSES, STRICT, setting } from '../../support/games.ts';
import { openWithData } from '../../support/player-data.ts';
import { createWorld, loaded, wait } from '../../support/world.ts';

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
