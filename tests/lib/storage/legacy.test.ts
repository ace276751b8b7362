import { expect, test } from 'vitest';
import { playedIn } from '../../../lib/guessing/records/stats.ts';
import { seededRandom } from '../../../lib/random.ts';
import { transact } from '../../../lib/storage/commit.ts';
import { withLegacy } from '../../../lib/storage/legacy.ts';
import { replay } from '../../../lib/storage/moves.ts';
import { onDemandKeys } from '../../../lib/storage/read.ts';
import local from '../../fixtures/local-1.json';
import creator from '../../fixtures/local-creator-1.json';
import quartiles from '../../fixtures/local-quartiles-1.json';
import { QUARTILE_WORDS } from '../../support/boards.ts';
import { createFleet, DAY_MS } from '../../support/fleet.ts';
import { registry } from '../../support/registry.ts';

const random = seededRandom(1);

/** A tab of an older build and one of this, each with its own store and with no sync. */
function twoTabs() {
  const fleet = createFleet();
  const [old, ours] = [fleet.addDevice(), fleet.addDevice()];
  for (const { link } of [old, ours]) link.isOnline = false;
  async function merge() {
    const legacy = await old.disk.get(await old.disk.keys());
    const keys = ['legacy.1.records', ...(await onDemandKeys(ours.disk, registry))];
    await transact(ours.disk, registry, keys, (all) =>
      withLegacy(registry, all, legacy, ours.today(), random),
    );
  }
  const played = async () => Object.values(await ours.stats()).map(playedIn);
  return { fleet, old, ours, merge, played };
}

test.each([local, quartiles, creator])(
  'version 1 comes over whole, but for its install id',
  (legacy) => {
    const odd = { 'later.9': 1, 'wordle-draft.1.unlimited': { unreadable: '[{' } };
    const merged = withLegacy(registry, {}, { ...legacy, ...odd }, 69, random);
    const expected = Object.entries(replay(registry.games, { ...legacy, ...odd })).filter(
      ([key]) => !/^(install|move)\./.test(key),
    );
    expect(merged).toMatchObject(Object.fromEntries(expected));
    expect(merged['install.1']?.id).not.toBe(legacy['install.1']?.id ?? '');
  },
);

test('games played in both tabs add up, however often they are merged', async () => {
  const { old, ours, merge, played } = twoTabs();
  await old.playUnlimited();
  await merge();
  await Promise.all([old.playUnlimited(), ours.playUnlimited(), old.guessDaily('crane')]);
  for (const _ of [1, 2]) await merge();
  expect([await played(), (await ours.stats()).unlimited.wins[0]]).toEqual([[1, 3], 3]);
});

test('a Quartiles board that was begun in the older store is one board when it rises', async () => {
  const { old, ours, merge } = twoTabs();
  await old.playBoard(QUARTILE_WORDS.slice(0, 1));
  await merge();
  await ours.findOnBoard(QUARTILE_WORDS.slice(0, 4));
  await ours.findOnBoard(QUARTILE_WORDS);
  await ours.playBoard(QUARTILE_WORDS.slice(0, 1));
  expect((await ours.rankStats('unlimited')).boards).toEqual([1, 0, 0, 1, 0, 0, 0]);
});

test('a move that waits in the older store is counted once', async () => {
  const { old, merge, played } = twoTabs();
  old.start(1);
  await old.playUnlimited().catch(() => 'stopped before its moves were applied');
  await merge();
  old.start();
  await old.playUnlimited();
  await merge();
  expect(await played()).toEqual([0, 2]);
});

test('the older store does not undo a reset, and its own reset is heard', async () => {
  const { fleet, old, ours, merge, played } = twoTabs();
  await old.guessDaily('crane');
  await merge();
  await fleet.advance(DAY_MS);
  await ours.reset();
  await old.guessDaily('crane');
  await merge();
  expect(await played()).toEqual([1, 0]);
  await fleet.advance(DAY_MS);
  await old.reset();
  await merge();
  expect([await played(), (await ours.view())['flag.1.resetHeard']]).toEqual([[0, 0], true]);
});

test('a record with no merge follows the older store until it is changed here', async () => {
  const { old, ours, merge } = twoTabs();
  const key = 'wordle-draft.1.daily';
  const type = (tab, letters) => tab.save({ [key]: [{ board: 69, letters }] });
  const seen = [];
  for (const [tab, letters] of [
    [old, 'a'],
    [old, 'ab'],
    [ours, 'abc'],
    [old, 'x'],
  ]) {
    await type(tab, letters);
    await merge();
    seen.push((await ours.view())[key][0].letters);
  }
  expect(seen).toEqual(['a', 'ab', 'abc', 'abc']);
});
