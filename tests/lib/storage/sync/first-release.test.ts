import { expect, test } from 'vitest';
import { playedIn } from '../../../../lib/guessing/records/stats.ts';
import { FIRST_PREFIXES, firstRelease } from '../../../support/first-release.ts';
import { createFleet, DAY_MS, SECRETS } from '../../../support/fleet.ts';
import { setting } from '../../../support/games.ts';

/** Dailies and Unlimited games: in English, then in Spanish. */
async function played(device) {
  const stats = [await device.stats('en'), await device.stats('es')];
  return stats.flatMap(Object.values).map(playedIn);
}

/** Two days of English on the first release, and of Spanish on today's. */
async function mixedPair() {
  const fleet = createFleet();
  const [old, current] = [fleet.addDevice({}, 0, firstRelease), fleet.addDevice()];
  await current.save({ ...setting('language', 'de'), ...setting('wordLanguage', 'es') });
  for (const _ of [1, 2]) {
    await fleet.advance(DAY_MS);
    await old.guessDaily('crane');
    await old.playUnlimited();
    await current.guessDaily(SECRETS.es, current.today(), 'es');
    await current.playUnlimited([SECRETS.es], 'es');
  }
  await fleet.settle();
  return { fleet, old, current };
}

const newerIn = (keys) => [...keys].filter((key) => /-es-|language/i.test(key)).sort();

test('every kind of the first release is still known', () => {
  expect([...new Set(firstRelease.kinds.map(({ prefix }) => prefix))].sort()).toEqual(
    FIRST_PREFIXES,
  );
});

test('the first release shares English, leaves the rest in sync, and reads it once upgraded', async () => {
  const { fleet, old, current } = await mixedPair();
  expect([await played(old), await played(current)]).toEqual([
    [2, 2, 0, 0],
    [2, 2, 2, 2],
  ]);
  expect(newerIn(await old.disk.keys())).toEqual([]);
  current.link.isOnline = false;
  old.upgrade();
  await fleet.settle();
  expect(await played(old)).toEqual([2, 2, 2, 2]);
  expect(await old.view()).toMatchObject({
    ...setting('language', 'de'),
    ...setting('wordLanguage', 'es'),
  });
});

test.each(['old', 'current'])(
  'a reset on the %s device clears every language, and today’s release undoes it',
  async (name) => {
    const pair = await mixedPair();
    const { fleet, old, current } = pair;
    await pair[name].reset();
    await fleet.settle();
    expect([await played(old), await played(current)]).toEqual([
      [1, 0, 0, 0],
      [1, 0, 1, 0],
    ]);
    await current.undoReset();
    await fleet.settle();
    expect([await played(old), await played(current)]).toEqual([
      [2, 2, 0, 0],
      [2, 2, 2, 2],
    ]);
  },
);

test('the first release’s reset removes no newer key, and its undo brings back only English', async () => {
  const { fleet, old, current } = await mixedPair();
  const newer = newerIn(fleet.account.server.keys());
  expect(newer).toHaveLength(6);
  current.link.isOnline = false;
  await old.reset();
  await fleet.settle();
  expect(newerIn(fleet.account.server.keys())).toEqual(newer);
  await old.undoReset();
  current.link.isOnline = true;
  await fleet.settle();
  expect(await played(current)).toEqual([2, 2, 1, 0]);
  await current.undoReset();
  expect(await played(current)).toEqual([2, 2, 2, 2]);
});

test('the first release refuses a backup with another language, and takes none of it', async () => {
  const { current } = await mixedPair();
  const old = createFleet().addDevice({}, 0, firstRelease);
  await expect(old.import(await current.backup())).rejects.toMatchObject({
    problem: { code: 'unknown-record' },
  });
  expect(await old.view()).toEqual({});
});
