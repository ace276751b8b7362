// The laws of docs/storage.md, over every kind in the registry. The first is in merge.test.ts.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { QUAD_KINDS } from '../../../lib/games/quad/records/kinds.ts';
import { dailyBoard, readQuartiles } from '../../../lib/games/quartiles/records/games.ts';
import { newGame } from '../../../lib/games/quartiles/rules/game.ts';
import { ALL_KINDS, LANGUAGE_KINDS } from '../../../lib/games/wordle/records/kinds.ts';
import { createAppModel } from '../../../lib/models/app.ts';
import { createPlayerData } from '../../../lib/models/player-data.ts';
import { seededRandom } from '../../../lib/random.ts';
import { withBackup } from '../../../lib/storage/backup/backup.ts';
import { replay } from '../../../lib/storage/moves.ts';
import {
  isSound,
  mergeRecords,
  playerDataIn,
  rulesOf,
} from '../../../lib/storage/player-records.ts';
import { withReset } from '../../../lib/storage/reset.ts';
import { changesFrom } from '../../../lib/storage/store.ts';
import enough from '../../fixtures/enough-2.json';
import friends from '../../fixtures/friends-1.json';
import newTab from '../../fixtures/new-tab-1.json';
import { anyMove, NOW } from '../../support/any-move.ts';
import { PUZZLE } from '../../support/boards.ts';
import { MISSES } from '../../support/games.ts';
import { IMPORTS, openWithData } from '../../support/player-data.ts';
import { quadOn } from '../../support/quad.ts';
import { openQuartiles } from '../../support/quartiles.ts';
import { registry, widestRegistry } from '../../support/registry.ts';
import { createWorld, loaded, wait } from '../../support/world.ts';

const TODAY = 69;
const seeds = fc.nat().map(seededRandom);
const movesIn = ({ games }) => games.flatMap(({ moves }) => moves);

describe('a later state beats an earlier one', () => {
  const all = movesIn(widestRegistry);
  /** A correction or a deal needs a game of a site's words. */
  const withItsGame = (kind) =>
    /deal|correction/.test(kind.prefix)
      ? [kind, ...widestRegistry.kindsOf('wordle-move.2')]
      : [kind];

  test.each(all.map((kind) => [kind.prefix, kind]))('after any move of %s', (_, tested) => {
    const property = fc.property(seeds, (random) => {
      let before = {};
      for (let step = 0; step < 40; step++) {
        const kind = withItsGame(tested).at(step % 3 ? -1 : 0);
        const move = anyMove(kind, before, random, NOW + step);
        const after = { ...before, ...kind.apply(before, move) };
        const merged = Object.fromEntries(
          Object.entries(after).filter(([key]) => rulesOf(widestRegistry, key)?.merge),
        );
        expect(mergeRecords(widestRegistry, before, after)).toMatchObject(merged);
        expect(withBackup(widestRegistry, after, before, random)).toEqual(after);
        expect({ ...after, ...kind.apply(after, move) }, 'applied twice').toEqual(after);
        for (const [key, value] of Object.entries(changesFrom(before, after))) {
          expect(widestRegistry.kindOf(key, value).parse(value), key).toEqual(value);
          expect(!rulesOf(widestRegistry, key) || isSound(widestRegistry, key, value), key).toBe(
            true,
          );
        }
        before = after;
      }
    });
    fc.assert(property, { numRuns: 8 });
  });
});

describe('the player’s data', () => {
  const stamped = (value) => ({ value, stamp: 1 });
  const figures = { wins: [0, 1, 2, 3, 0, 0], otherWins: 0, losses: 1, streak: 2, bestStreak: 3 };
  /** What the player sets or opens, and no move writes. */
  const CHOSEN = Object.assign(
    {
      'link.1.aaaaaaaaaaaa': { stamp: 1, link: { name: 'Café', url: 'https://a.org/', order: 1 } },
      'daily-choice.1.quad': stamped(false),
    },
    friends,
    newTab,
    enough,
    ...registry.settings.map((setting) => setting.entry(stamped(setting.fallback))),
    ...LANGUAGE_KINDS.map((kinds) => ({
      ...kinds.challenges.entry([{ board: 1000, secret: 'crane', clue: 'A bird', openedOn: 69 }]),
      ...kinds.strictDays.entry('AB', '2026'),
      ...kinds.importedStats.entry({ importedAt: 1, importedOn: 29, figures }, 'other'),
      ...kinds.lateLosses.entry(true, '29'),
    })),
    ...[...ALL_KINDS, ...QUAD_KINDS].map(({ takenIn }) =>
      takenIn.entry([{ round: 1, origin: { seed: 7, round: 1 } }]),
    ),
  );

  /** A profile in which every kind of move has been made, before a reset and after it. */
  function playEverything(random) {
    let [records, at] = [{}, NOW - 1e6];
    function play(times) {
      for (const kind of movesIn(registry)) {
        for (let step = 0; step < times; step++)
          records = { ...records, ...kind.apply(records, anyMove(kind, records, random, at++)) };
      }
    }
    play(15);
    records = withReset(registry, records, TODAY - 50, random);
    play(30);
    const marks = LANGUAGE_KINDS.map(({ strictBoards, extras }) =>
      strictBoards.entry(
        (extras.read(records, 'challenge') ?? []).map(({ board }) => ({ board })),
        'challenge',
      ),
    );
    return playerDataIn(registry, Object.assign({}, records, CHOSEN, ...marks));
  }

  const profiles = Array.from({ length: 6 }, (_, seed) => playEverything(seededRandom(seed)));
  const statsOf = (records) => IMPORTS.flatMap((game) => game.figuresOf(records, TODAY));

  test('of every kind is in the profiles that are tried', () => {
    const tried = new Set(profiles.flatMap(Object.keys).flatMap(registry.kindsOf));
    const missed = registry.kinds.filter((kind) => kind.playerData && !tried.has(kind));
    expect(missed.map(({ prefix }) => prefix)).toEqual([]);
  });

  test.each([...profiles.keys()])(
    'survives an export from a page just opened, and an import, twice (profile %i)',
    async (index) => {
      const profile = profiles[index];
      const app = createAppModel(createWorld(profile, '2026-08-01T09:00').environmentWith());
      const [{ text }] = await Promise.all([createPlayerData(app).backup(), loaded()]);
      app.dispose();
      const world = createWorld();
      const page = await openWithData(world);
      for (const _ of [1, 2]) await page.import(text);
      const imported = await world.dump();
      const exported = Object.entries(profile).map(([key, value]) => [
        key,
        rulesOf(registry, key).forBackup?.(value) ?? value,
      ]);
      expect(imported).toMatchObject(
        Object.fromEntries(exported.filter(([, value]) => value.length !== 0)),
      );
      expect(statsOf(imported)).toEqual(statsOf(profile));
    },
  );

  test.each([...profiles.keys()])('survives a reset and its Undo (profile %i)', async (index) => {
    const world = createWorld(profiles[index]);
    const page = await openWithData(world);
    await page.reset();
    expect(statsOf(await world.dump())).not.toEqual(statsOf(profiles[index]));
    await page.undoReset();
    expect(await world.dump()).toMatchObject(profiles[index]);
    expect(statsOf(await world.dump())).toEqual(statsOf(profiles[index]));
  });
});

test('what the board shows is stored, or the player is told that it is not', async () => {
  const ERRORS = [new DOMException('', 'QuotaExceededError'), new Error(''), undefined, 'No'];
  const step = fc.record({
    action: fc.nat(8),
    failing: fc.subarray(['set', 'get', 'keys', 'remove']).map((all) => all.slice(0, 1)),
    error: fc.constantFrom(...ERRORS),
    pause: fc.constantFrom(0, 300, 40_000),
  });
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 10, maxLength: 14 }),
    async (steps) => {
      const world = createWorld({ 'quartiles-games.1.2026-03': { 69: newGame(PUZZLE) } });
      let now = { failing: [] };
      const unreliable = ['set', 'get', 'keys', 'remove'].map((name) => [
        name,
        (...args) =>
          now.failing.includes(name) ? Promise.reject(now.error) : world.store[name](...args),
      ]);
      const page = await world.open({
        store: { ...world.store, ...Object.fromEntries(unreliable) },
      });
      const [{ quad, guess }, quartiles] = [await quadOn(page), await openQuartiles(page)];
      page.wordle.show('daily');
      const actions = [
        (turn) => page.guess(MISSES[turn % 6]),
        () => page.type('ab'),
        page.wordle.hint,
        page.wordle.reveal,
        (turn) => guess(MISSES[turn % 6]),
        quad.reveal,
        (turn) => quartiles.enter(PUZZLE.words[turn]),
        () => quartiles.hint('quartile'),
        () => page.settings.shapes.set(!page.settings.shapes.current.value),
      ];
      const boardsIn = (records) => [
        page.wordle.kinds.games.readDaily(records, TODAY),
        page.wordle.kinds.drafts.read(records, 'daily'),
        quad.kinds.games.readDaily(records, TODAY),
        readQuartiles(records, dailyBoard(TODAY)),
        records['setting.1.shapes'],
      ];
      const expectStored = async () =>
        expect(boardsIn(replay(registry.games, await world.dump()))).toEqual(
          boardsIn(page.recordStore.records.value),
        );
      for (const [turn, next] of steps.entries()) {
        now = next;
        await actions[next.action](turn);
        await loaded();
        page.wordle.timer.pause();
        quad.timer.pause();
        await wait(next.pause);
        if (!page.recordStore.failure.value?.isUnsaved) await expectStored();
      }
      now = { failing: [] };
      await wait(31_000);
      expect(page.recordStore.failure.value).toBeUndefined();
      await expectStored();
      page.dispose();
    },
  );
  await fc.assert(property, { numRuns: 20 });
});
