import { expect, test } from 'vitest';
import { generateBoard, loadLexicon, solveBoard } from '../../../../lib/core/index.ts';
import { cutsOf } from '../../../../lib/games/quartiles/rules/cuts.ts';
import { judge } from '../../../../lib/games/quartiles/rules/fairness.ts';
import {
  quartilesOf,
  requiredWords,
  wordOf,
} from '../../../../lib/games/quartiles/rules/puzzle.ts';
import {
  loadDaily,
  loadThemes,
  writePuzzle,
} from '../../../../lib/games/quartiles/rules/puzzle-files.ts';
import { EMPTY_TRAY, withLetter } from '../../../../lib/games/quartiles/rules/tray.ts';
import { pick, seededRandom } from '../../../../lib/random.ts';
import { isUnsuitable } from '../../../../lib/words/unsuitable.ts';
import { buildDailies } from '../../../../scripts/puzzles/dailies.ts';
import { buildQuartilesLists } from '../../../../scripts/words/quartiles.ts';
import { createChecker } from '../../../support/brute-force.ts';
import { IS_FULL_RUN } from '../../../support/full-run.ts';
import { digestOf, PUBLISHED_DAYS } from '../../../support/published.ts';

const GENERATED = IS_FULL_RUN ? 10_000 : 500;

const lexicon = await loadLexicon();
const check = createChecker(lexicon);
const dailies = await Promise.all(Array.from({ length: 2191 }, (_, index) => loadDaily(index + 1)));
const themes = await loadThemes();
const shipped = [...dailies, ...themes.values()];
const unpublished = dailies.slice(PUBLISHED_DAYS);

/** Tiers may change, and tiles and words may not. */
const digestOfBoards = (boards) =>
  digestOf(boards.map(({ tiles, words }) => `${tiles.join(' ')}|${words.join(' ')}`).join('\n'));

test('the shipped lexicon is what the recipe gives', () => {
  const { words, targets } = buildQuartilesLists();
  expect([lexicon.words.join(), lexicon.targets.join()]).toEqual([words.join(), targets.join()]);
});

test('everyday and modern words count, and fragments do not', () => {
  const has = (word) => lexicon.words.includes(word);
  expect(['mega', 'app', 'bot', 'selfie', 'emoji', 'ramen'].filter((word) => !has(word))).toEqual(
    [],
  );
  expect(['es', 'en', 'er', 'sh', 'ti'].filter(has)).toEqual([]);
  expect(solveBoard(['ME', 'ga'], lexicon)).toContainEqual({
    word: 'mega',
    tiles: ['me', 'ga'],
    points: 2,
  });
});

test('every unpublished board is fair, and carries the words that it makes', () => {
  for (const { tiles, words } of unpublished)
    expect(check(tiles, quartilesOf(tiles))).toEqual({ words, broken: [] });
});

test('the words that Perfect asks for score 108 or more on unpublished and dealt boards', () => {
  const dealt = Array.from({ length: 50 }, (_, seed) => generateBoard(seed, lexicon));
  const scoreOf = ({ tiles }) =>
    solveBoard(tiles, lexicon)
      .filter(({ bonus }) => !bonus)
      .reduce((sum, { points }) => sum + points, 40);
  expect(Math.min(...[...unpublished, ...dealt].map(scoreOf))).toBeGreaterThanOrEqual(108);
});

test('every shipped board asks for its Quartiles and its familiar words, and no unsuitable one', () => {
  for (const board of shipped) {
    const quartiles = quartilesOf(board.tiles);
    expect(requiredWords(board)).toEqual(
      board.words.filter((word) => quartiles.includes(word) || lexicon.common.has(word)),
    );
  }
  expect(shipped.flatMap(requiredWords).filter(isUnsuitable)).toEqual([]);
});

test('odd forms, British spellings and insults score, but are never asked for', () => {
  const words = ['rester', 'yest', 'urticate', 'demurer', 'serer', 'intenser', 'nevi', 'colour'];
  expect(words.filter((word) => !lexicon.bonus.has(word))).toEqual([]);
  expect([...lexicon.common, ...lexicon.targets].filter(isUnsuitable)).toEqual([]);
  expect(['raper', 'homo', 'queer', 'prick'].filter(isUnsuitable)).toHaveLength(4);
  expect(unpublished.flatMap(({ tiles }) => tiles).filter(isUnsuitable)).toEqual([]);
});

test('the solver marks bonus words, unless the lexicon is one without tiers', () => {
  const { bonus: _, ...plain } = lexicon;
  const marked = (lists) =>
    solveBoard(['col', 'our', 'or'], lists)
      .filter(({ word }) => /^colou?r$/.test(word))
      .map(({ word, bonus }) => [word, bonus]);
  expect(marked(lexicon)).toEqual([
    ['color', undefined],
    ['colour', true],
  ]);
  expect(marked(plain).map(([, bonus]) => bonus)).toEqual([undefined, undefined]);
});

test(`${GENERATED} generated boards are fair, and the solver finds their words`, {
  timeout: 0,
}, () => {
  for (let seed = 0; seed < GENERATED; seed++) {
    const { tiles, quartiles } = generateBoard(seed, lexicon);
    const words = solveBoard(tiles, lexicon)
      .map(({ word }) => word)
      .sort();
    expect(check(tiles, quartiles)).toEqual({ words, broken: [] });
  }
});

test('of boards cut at random, the judge and the checker call the same ones unfair', () => {
  const random = seededRandom(1);
  const verdicts = Array.from({ length: 300 }, () => {
    const tiles = [1, 2, 3, 4, 5].flatMap(() =>
      pick(cutsOf(pick(lexicon.targets, random)), random),
    );
    return [
      judge(tiles, lexicon).flaws.length > 0,
      check(tiles, quartilesOf(tiles)).broken.length > 0,
    ];
  });
  expect(verdicts.filter(([one, other]) => one !== other)).toEqual([]);
  expect(verdicts.filter(([isUnfair]) => isUnfair).length).toBeGreaterThan(150);
});

test('a seed always gives the same board', () => {
  expect(generateBoard(7, lexicon)).toEqual(generateBoard(7, lexicon));
  expect(generateBoard(7, lexicon)).not.toEqual(generateBoard(8, lexicon));
});

test('every word of every shipped board can be typed', () => {
  const untypable = shipped.flatMap(({ tiles, words }) =>
    words.filter((word) => {
      const tray = [...word].reduce(
        (typed, letter) => typed && withLetter(typed, letter, tiles),
        EMPTY_TRAY,
      );
      return !tray || wordOf(tray.picked, tiles) !== word;
    }),
  );
  expect(untypable).toEqual([]);
});

test('no Quartile comes back within a year', () => {
  const lastSeen = new Map();
  const repeats = dailies.flatMap(({ tiles }, day) =>
    quartilesOf(tiles).filter((word) => {
      const gap = day - (lastSeen.get(word) ?? -Infinity);
      lastSeen.set(word, day);
      return gap <= 366;
    }),
  );
  expect(repeats).toEqual([]);
});

test('there are at least 32 themes, the four named ones among them', () => {
  const titles = [...themes.values()].map(({ title }) => title);
  expect(titles.length).toBeGreaterThanOrEqual(32);
  expect(titles).toEqual(
    expect.arrayContaining(['Cosmos', 'Urban Pulse', 'Wild Kingdom', 'Mind & Memory']),
  );
});

test('the dailies of 2026 to 2031 are frozen, and then start over', async () => {
  expect(digestOfBoards(dailies.slice(0, PUBLISHED_DAYS)), 'the published days').toBe(
    '24a2c2e4fc5edf9e12437fec2d673dd1ef4215487b7132c620973ed6f166013f',
  );
  expect(digestOfBoards([...themes.values()]), 'the themes').toBe(
    '62710d8e3a7c729de2d08f105d2dcc410068f3d6cd83f77a30ecad36b6e48bf0',
  );
  expect(digestOfBoards(dailies)).toBe(
    '636236eaadd0b3e75bb84b2fb7c53d103e11eb7671cfdac9c32e6d0cbc6d7f9b',
  );
  expect(await loadDaily(2192)).toEqual(dailies[0]);
});

test('blocking a Quartile leaves a published day alone, and replaces a later one in place', () => {
  const days = unpublished.slice(0, 100);
  const blocked = [days[89], days[90]].map(({ tiles }) => quartilesOf(tiles)[0]);
  const targets = lexicon.targets.filter((word) => !blocked.includes(word));
  const rebuilt = buildDailies(days, 100, { ...lexicon, targets }, 1);
  expect(days.filter((day, index) => writePuzzle(day) !== writePuzzle(rebuilt[index]))).toEqual([
    days[90],
  ]);
});
