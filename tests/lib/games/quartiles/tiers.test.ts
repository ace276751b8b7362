import { expect, test } from 'vitest';
import { reportQuartiles } from '../../../../lib/games/quartiles/model/report.ts';
import { countsOf, missingWords, newGame } from '../../../../lib/games/quartiles/rules/game.ts';
import { nextHint } from '../../../../lib/games/quartiles/rules/hints.ts';
import { scoreOf } from '../../../../lib/games/quartiles/rules/puzzle.ts';
import { PUZZLE } from '../../../support/boards.ts';
import { openQuartiles } from '../../../support/quartiles.ts';
import { createWorld, loaded } from '../../../support/world.ts';

const BONUS = ['mitral', 'poos', 'tat', 'tatted'];
const FAMILIAR = PUZZLE.words.filter((word) => !BONUS.includes(word));

// 2026-03-10 is day 69.
async function open(game = {}, records = {}) {
  const world = createWorld({
    'quartiles-games.1.2026-03': { 69: { ...newGame(PUZZLE), ...game } },
    ...records,
  });
  const page = await world.open();
  return { world, page, model: await openQuartiles(page) };
}

const nearlyPerfect = { found: FAMILIAR.slice(1), days: [69, 69] };

test('a bonus word scores and is celebrated, but is not counted, and its tier is not stored', async () => {
  const { world, page, model } = await open();
  expect(model.game.value.bonus).toEqual(BONUS);
  await model.enter('mitral');
  expect([page.message(), Object.values(countsOf(model.game.value))]).toEqual([
    'MITRAL +2. A bonus word!',
    [0, FAMILIAR.length],
  ]);
  expect(JSON.stringify(await world.dump())).not.toContain('bonus');
});

test('hints and the missed words leave bonus words out', async () => {
  const { model } = await open(nearlyPerfect);
  expect(missingWords(model.game.value)).toEqual(['ad']);
  const hinted = { ...model.game.value, hints: ['ad:length', 'ad:meaning'] };
  expect(nextHint(hinted, 'shorter')).toBeUndefined();
});

test('Perfect takes the familiar words, ends a widget’s game once, and lets play go on', async () => {
  const { page, model } = await open(nearlyPerfect);
  const events = [];
  const stop = reportQuartiles(model, {}, (type, detail) => events.push({ type, ...detail }));
  await model.enter('ad');
  expect(page.rankStats('daily').boards).toEqual([0, 0, 0, 0, 0, 0, 1]);
  await model.enter(...BONUS);
  stop();
  expect(page.rankStats('daily').boards).toEqual([0, 0, 0, 0, 0, 0, 1]);
  expect(events.filter(({ type }) => type === 'end')).toMatchObject([
    { rank: 'Perfect', total: FAMILIAR.length, score: scoreOf(FAMILIAR, PUZZLE.tiles) },
  ]);
  expect(events.at(-1)).toMatchObject({ type: 'word', score: 127, rank: 'Perfect' });
});

test('an Unlimited Perfect counts once, whatever is found after it', async () => {
  const game = { ...newGame(PUZZLE), found: FAMILIAR.slice(1) };
  const { page, model } = await open(
    {},
    { 'quartiles-table.1.unlimited': { round: 1, recent: [], game } },
  );
  model.show('unlimited');
  await loaded();
  await model.enter('ad', ...BONUS);
  expect(page.rankStats('unlimited').boards.at(-1)).toBe(1);
});

test('a board that was saved with every familiar word found becomes Perfect when it is opened', async () => {
  const { page } = await open(
    { found: FAMILIAR, days: [69, 69] },
    { 'quartiles-results.1.2026': `${'AA'.repeat(68)}GG` },
  );
  expect(page.rankStats('daily').boards).toEqual([0, 0, 0, 0, 0, 0, 1]);
});

test('an unsuitable word on a saved board scores without ceremony', async () => {
  const tiles = PUZZLE.tiles.join(' ').replace('po wer hou se', 'ho mo ny ms').split(' ');
  const words = ['admittance', 'agricultural', 'homo', 'homonyms', 'thermostat', 'unwarranted'];
  const { page, model } = await open({ tiles, words });
  expect(missingWords(model.game.value)).not.toContain('homo');
  await model.enter('homo');
  expect([page.message(), model.cue.value.name]).toEqual(['HOMO +2', 'word']);
});
