import { onTestFinished } from 'vitest';
import { createQuad } from '../../lib/games/quad/model/play.ts';
import { QUAD_HISTORY } from '../../lib/games/quad/records/kinds.ts';
import { loadQuadWords } from '../../lib/games/quad/rules/word-source.ts';
import { readStats } from '../../lib/guessing/model/history.ts';
import { ENGLISH } from '../../lib/words/languages/english.ts';
import { game } from './games.ts';
import { drive, loaded } from './world.ts';

export const FOUR = ['crane', 'lemon', 'mango', 'tulip'];

export const quadGame = (guesses, more) => game(FOUR.join(' '), guesses, more);

/** Records that put an Unlimited game of Quad with known secrets on the board. */
export const unlimitedQuad = (...args) => ({
  'quad-en-unlimited.1': { round: 1, decks: {}, game: quadGame(...args) },
  'quad-en-place.1': { mode: 'unlimited', day: 69, setOn: 69, chosen: true },
});

const words = await loadQuadWords(ENGLISH);

export const quadWordsOn = (day) => words.dailySecret(day).split(' ');

/** Quad on a page that is open. */
export async function quadOn({ app }, options = {}) {
  const quad = createQuad(app, options);
  onTestFinished(quad.dispose);
  quad.loadWords();
  await loaded();
  const { guess, type, message } = drive(app, () => quad);
  const stats = (mode) =>
    readStats(app, QUAD_HISTORY, quad.kinds, app.recordStore.records.value, mode);
  return { app, quad, guess, type, message, stats };
}

export const openQuad = async (world, options, overrides) =>
  quadOn(await world.open(overrides), options);
