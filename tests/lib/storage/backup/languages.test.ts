import { expect, test } from 'vitest';
import { playedIn } from '../../../../lib/guessing/records/stats.ts';
import { createFleet, DAY_MS, SECRETS } from '../../../support/fleet.ts';
import { MISSES } from '../../../support/games.ts';

/** Games played and the streak: of the dailies, then of Unlimited. */
async function figuresOf(device) {
  const figures = {};
  for (const language of ['en', 'es', 'de']) {
    const { daily, unlimited } = await device.stats(language);
    figures[language] = [playedIn(daily), daily.streak, playedIn(unlimited), unlimited.streak];
  }
  return figures;
}

const win = (device, language) => device.playUnlimited([SECRETS[language]], language);

/** Four days of Spanish wins. In German, the second day is lost. */
async function bilingual() {
  const fleet = createFleet();
  const device = fleet.addDevice();
  for (const isLost of [false, true, false, false]) {
    await fleet.advance(DAY_MS);
    const german = isLost ? MISSES : [SECRETS.de];
    await device.guessDaily(SECRETS.es, device.today(), 'es');
    await win(device, 'es');
    for (const guess of german) await device.guessDaily(guess, device.today(), 'de');
    await device.playUnlimited(german, 'de');
  }
  await fleet.advance(1000);
  return { fleet, device };
}

const PLAYED = { en: [0, 0, 0, 0], es: [4, 4, 4, 4], de: [4, 2, 4, 2] };

test('a backup carries each language’s streaks to a new install, once however often it is imported', async () => {
  const { fleet, device } = await bilingual();
  const backup = await device.backup();
  const other = createFleet(2, fleet.now()).addDevice();
  await other.import(backup);
  await other.import(backup);
  expect([await figuresOf(device), await figuresOf(other)]).toEqual([PLAYED, PLAYED]);
  expect(await other.backup()).toBe(backup);
});

test.each([
  ['undoing it', (device) => device.undoReset()],
  ['a backup', (device, backup) => device.import(backup)],
])(
  'after a reset, %s brings back each language’s streaks and joins them apart',
  async (_, restore) => {
    const { fleet, device } = await bilingual();
    const backup = await device.backup();
    await device.reset();
    expect(await figuresOf(device)).toEqual({
      en: [0, 0, 0, 0],
      es: [1, 1, 0, 0],
      de: [1, 1, 0, 0],
    });
    for (const language of ['es', 'es', 'de']) await win(device, language);
    await restore(device, backup);
    const other = fleet.addDevice();
    await fleet.settle();
    const joined = { en: [0, 0, 0, 0], es: [4, 4, 6, 6], de: [4, 2, 5, 3] };
    expect([await figuresOf(device), await figuresOf(other)]).toEqual([joined, joined]);
  },
);

test('a record from another site counts only in English', async () => {
  const { device } = await bilingual();
  await device.import(
    '{"gamesPlayed":9,"gamesWon":5,"currentStreak":3,"maxStreak":3,"guesses":{}}',
  );
  expect(await figuresOf(device)).toEqual({ ...PLAYED, en: [9, 3, 0, 0] });
});
