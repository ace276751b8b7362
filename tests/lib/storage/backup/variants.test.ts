import { expect, test } from 'vitest';
import { playedIn } from '../../../../lib/guessing/records/stats.ts';
import { firstRelease } from '../../../support/first-release.ts';
import { createFleet, DAY_MS, QUAD_SECRETS } from '../../../support/fleet.ts';
import { STRICT, setting } from '../../../support/games.ts';
import { openWithData } from '../../../support/player-data.ts';
import { quadOn, quadWordsOn } from '../../../support/quad.ts';
import { createWorld, loaded } from '../../../support/world.ts';

// 2026-03-10 is day 69.
const OFF = { 'daily-choice.1.quartiles': { value: false, stamp: 1 } };

/** Two days of Quad, strict Wordle and evasive games. */
async function twoDays() {
  const fleet = createFleet();
  const device = fleet.addDevice(OFF);
  for (const _ of [70, 71]) {
    await fleet.advance(DAY_MS);
    await device.guessInQuad(QUAD_SECRETS.en);
    await device.guessStrictly('crane');
    await device.playQuad();
    await device.playEvasive();
  }
  return { fleet, device };
}

async function held(device) {
  const [{ daily, unlimited }, records] = [await device.quadStats(), await device.view()];
  const all = [daily, unlimited, await device.evasiveStats()];
  return {
    played: all.map(playedIn),
    streaks: all.map(({ streak }) => streak),
    strict: Object.keys(records['wordle-strict-openers.1.2026-03'] ?? {}).join(),
    chosen: ['quad', 'quartiles'].map((id) => records[`daily-choice.1.${id}`]?.value),
  };
}

const WHOLE = { played: [2, 2, 2], streaks: [2, 2, 2], strict: '70,71', chosen: [true, false] };

test('a backup carries them all, and importing it twice is the same as once', async () => {
  const { fleet, device } = await twoDays();
  const [text, other] = [await device.backup(), createFleet(2, fleet.now()).addDevice()];
  await other.import(text);
  await other.import(text);
  expect([await held(device), await held(other)]).toEqual([WHOLE, WHOLE]);
  expect(await other.backup()).toBe(text);
});

test('a reset keeps the day’s dailies and the choices, and its undo joins the streaks', async () => {
  const { fleet, device } = await twoDays();
  const other = fleet.addDevice();
  await fleet.settle();
  await device.reset();
  await fleet.settle();
  expect(await held(other)).toEqual({
    ...WHOLE,
    played: [1, 0, 0],
    streaks: [1, 0, 0],
    strict: '71',
  });
  await device.playQuad();
  await device.playEvasive();
  await device.undoReset();
  await fleet.settle();
  expect(await held(other)).toEqual({ ...WHOLE, played: [2, 3, 3], streaks: [2, 3, 3] });
});

test('the first release leaves them in sync, refuses their backup, and has them once upgraded', async () => {
  const { fleet, device } = await twoDays();
  const old = fleet.addDevice({}, 0, firstRelease);
  await fleet.settle();
  expect(playedIn((await old.stats()).daily)).toBe(2);
  await expect(old.import(await device.backup())).rejects.toMatchObject({
    problem: { code: 'unknown-record' },
  });
  device.link.isOnline = false;
  await old.playUnlimited();
  await fleet.settle();
  old.upgrade();
  await fleet.settle();
  expect(await held(old)).toEqual(WHOLE);
});

test('games in progress go on from a backup, strict ones as strict, and the preview shows Quad', async () => {
  const page = await openWithData(createWorld(STRICT));
  await page.guess('zzzzz');
  page.wordle.settings.evasive.set(true);
  await page.guess('terns');
  const before = await quadOn(page);
  await before.guess(...quadWordsOn(69));
  before.quad.newGame();
  await before.guess('toast');
  const { text } = await page.playerData.backup();

  const next = await openWithData(createWorld());
  const { figures } = await next.preview(text);
  expect(new Set(figures.map(({ name }) => name)).size).toBe(figures.length);
  expect(figures.filter(({ after }) => after > 0).map(({ name }) => name)).toEqual(
    Array(4).fill(expect.stringContaining('Quad in English, Daily')),
  );
  await next.import(text);
  await loaded();
  expect([next.wordle.game.value, next.wordle.isStrict.value]).toEqual([
    page.wordle.game.value,
    true,
  ]);
  next.wordle.settings.evasive.set(false);
  expect([next.board(), next.wordle.isStrict.value]).toEqual([
    [expect.stringMatching(/^zzzzz/)],
    true,
  ]);
  const { quad } = await quadOn(next);
  quad.show('unlimited');
  expect(quad.game.value).toEqual(before.quad.game.value);
});

test.each([
  { 'daily-choice.1.Quad!': { value: true, stamp: 1 } },
  { 'wordle-strict.1.2026': 'ABC' },
  { 'quad-en-unlimited.1': { round: 1, decks: { 5: { seed: 1, last: 'crane' } } } },
  { 'quad-en-results.1.2026': 'yAB' },
  setting('strictMode', 'yes'),
])('a backup with %j is refused', async (records) => {
  const text = JSON.stringify({ format: 'tilebreak-backup', version: 1, records });
  await expect(createFleet().addDevice().import(text)).rejects.toMatchObject({
    problem: { code: 'impossible-record' },
  });
});
