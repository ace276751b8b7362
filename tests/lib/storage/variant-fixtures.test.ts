// These files are what players have stored. They never change: a new format gets a new file.

import { expect, test } from 'vitest';
import { quadKindsOf } from '../../../lib/games/quad/records/kinds.ts';
import { kindsOf } from '../../../lib/games/wordle/records/kinds.ts';
import local from '../../fixtures/local-variants-1.json';
import synced from '../../fixtures/sync-variants-1.json';
import { expectBackupOpens, expectSyncOpens } from '../../support/fixture-devices.ts';
import { createFleet } from '../../support/fleet.ts';
import { STRICT } from '../../support/games.ts';
import { openQuad } from '../../support/quad.ts';
import { chosenIn, registry } from '../../support/registry.ts';
import { createWorld, loaded } from '../../support/world.ts';

const stats = (wins, losses, bestSeconds, streak, bestStreak) => ({
  wins,
  otherWins: 0,
  losses,
  bestSeconds,
  streak,
  bestStreak,
});

async function expectWhole(device) {
  expect(await device.quadStats()).toEqual({
    daily: { ...stats([0, 1, 0, 0, 0, 0], 1, 65, 1, 1), atStake: { day: 69, length: 1 } },
    unlimited: stats([0, 1, 2, 3, 0, 4], 2, 48, 2, 4),
  });
  expect((await device.quadStats('es')).daily).toEqual({
    ...stats([1, 0, 0, 0, 0, 0], 0, 7, 1, 1),
    atStake: { day: 69, length: 1 },
  });
  expect(await device.evasiveStats()).toEqual(stats([1, 0, 2, 0, 0, 3], 1, 33, 5, 5));
  expect(await device.evasiveStats('es')).toEqual(stats([0, 0, 1, 0, 0, 0], 0, 70, 1, 1));
  const records = await device.view();
  const strictIn = (tag) =>
    [67, 68, 69].filter((day) => kindsOf(tag).strictDays.readDay(records, day));
  expect(['en', 'es'].map(strictIn)).toEqual([[68], [67]]);
  expect(quadKindsOf('en').games.readDaily(records, 69).guesses).toEqual(['toast', 'lemon']);
  expect(chosenIn(records)).toEqual(['wordle-en', 'quad-en', 'quad-es']);
  for (const key of [...Object.keys(STRICT), 'setting.1.evasive'])
    expect(records[key].value).toBe(true);
  expect(records['flag.1.damageFound']).toBeUndefined();
}

test('the local file has each kind of Quad, strict mode, evasive games and chosen dailies', () => {
  const inEnglish = registry.kinds.filter(({ prefix }) =>
    /^quad-en-(?!hints|taken-in)|^wordle-(strict(-board)?\.|evasive(?!-taken-in))|^daily-choice|\.(strictMode|evasive)$/.test(
      prefix,
    ),
  );
  const held = Object.keys(local).flatMap(registry.kindsOf);
  expect(inEnglish.filter((kind) => !held.includes(kind))).toEqual([]);
  for (const [key, value] of Object.entries(local))
    expect(registry.kindOf(key, value)?.parse(value), key).toEqual(value);
});

test('local records open whole, and their waiting moves are applied', async () => {
  const fleet = createFleet();
  const device = fleet.addDevice(local);
  await fleet.settle();
  await expectWhole(device);
  expect((await device.disk.keys()).filter((key) => key.includes('move'))).toEqual([]);
});

test('a page opens on Quad’s daily as it was left', async () => {
  const { quad } = await openQuad(createWorld(local));
  expect(quad.game.value.guesses).toEqual(['toast', 'lemon']);
  expect([quad.letters.value, quad.timer.seconds.value]).toEqual(['ma', 12]);
});

test('a page opens on the strict, evasive game as it was left, and knows the strict daily', async () => {
  const page = await createWorld(local).open();
  const { wordle } = page;
  expect([page.board(), wordle.isStrict.value]).toEqual([['roast Y.G..', 'br'], true]);
  expect(wordle.game.value.candidates).toEqual(['brake', 'crane', 'frame']);
  wordle.show('daily', 68);
  await loaded();
  expect([wordle.wasStrict.value, page.flag('damageFound')]).toEqual([true, false]);
});

test('sync keys open whole, and need no rewriting', async () => {
  await expectSyncOpens(synced, expectWhole);
});

test('a backup opens whole', async () => {
  await expectBackupOpens('tests/fixtures/backup-variants-1.json', expectWhole);
});
