import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ENGLISH_KINDS, LANGUAGE_KINDS } from '../../../lib/games/wordle/records/kinds.ts';
import { mergeDailyGames } from '../../../lib/guessing/records/dailies.ts';
import { isSame } from '../../../lib/storage/canonical.ts';
import { mergeIncoming } from '../../../lib/storage/merge-incoming.ts';
import { mergeRecords } from '../../../lib/storage/player-records.ts';
import { CLASSIC, HIGH_CONTRAST } from '../../../lib/tiles.ts';
import { LANGUAGE_TAGS } from '../../../lib/words/languages/tags.ts';
import { PUZZLE } from '../../support/boards.ts';
import { QUAD_SECRETS, SECRETS } from '../../support/fleet.ts';
import { game, MISSES } from '../../support/games.ts';
import { widestRegistry as registry } from '../../support/registry.ts';

const daily = (guesses, more) => game('crane', guesses, { begunOn: 5, ...more });
const merge = (a, b) => mergeRecords(registry, a, b);
const small = fc.nat(2);

const anyGame = (secret) =>
  fc
    .tuple(fc.subarray(MISSES.slice(2)), fc.boolean(), fc.boolean(), small)
    .map(([misses, isSolved, revealed, elapsed]) =>
      daily(isSolved ? [...misses, ...secret.split(' ')] : misses, {
        secret,
        revealed,
        elapsed,
        begunOn: 5 + (elapsed % 2),
      }),
    );

const hintNote = fc.record({
  rows: fc.array(small, { maxLength: 3 }),
  guesses: fc.subarray(['crane', 'toast']),
});

const anyBoard = fc
  .record({
    found: fc.subarray(PUZZLE.words),
    gaveUp: fc.boolean(),
    title: fc.constantFrom('a', 'b'),
    days: fc.constantFrom([1, 2], [3, 3]),
  })
  .map((progress) => ({ ...PUZZLE, hints: [], ...progress }));

const counts = {
  wins: fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 6, maxLength: 6 }),
  losses: small,
  streak: small,
  bestStreak: fc.integer({ min: 2, max: 4 }),
};

const setting = (...values) => fc.record({ value: fc.constantFrom(...values), stamp: small });

const ID = 'aaaaaaaaaaaa';

const someOf = (names, value) =>
  fc.dictionary(fc.constantFrom(...names), value, { noNullPrototype: true });

function valuesIn(language) {
  const name = language === 'en' ? 'wordle' : `wordle-${language}`;
  const results = fc.constantFrom('BAA', 'AAAoB7', 'CAFCAB', 'xZZ');
  const month = (saved) => fc.record({ 5: saved, 6: saved }, { requiredKeys: ['5'] });
  const tally = fc.record({ 5: fc.record({ ...counts, bestSeconds: small, playedAt: small }) });
  return {
    [`${name}-results.1.2026`]: results,
    [`${name}-games.1.2026-01`]: month(anyGame(SECRETS[language])),
    [`${name}-tally.1.aaaaaaaaaaaa`]: tally,
    [`${name}-strict.1.2026`]: fc.constantFrom('B', 'AB', 'BAAB', 'ABB'),
    [`${name}-strict-openers.1.2026-01`]: month(fc.subarray(['crane', 'toast'])),
    [`${name}-hints.1.2026-01`]: month(hintNote),
    [`quad-${language}-hints.1.2026-01`]: month(hintNote),
    [`${name}-evasive-tally.1.aaaaaaaaaaaa`]: tally,
    [`quad-${language}-results.1.2026`]: results,
    [`quad-${language}-games.1.2026-01`]: month(anyGame(QUAD_SECRETS[language].join(' '))),
    [`quad-${language}-tally.1.aaaaaaaaaaaa`]: tally,
  };
}

const anyImport = fc.record(
  {
    importedAt: small,
    importedOn: fc.constantFrom(2, 3),
    figures: fc.record({ ...counts, otherWins: small }),
  },
  { requiredKeys: ['importedAt', 'importedOn'] },
);

/** Values for one key of each kind. */
const VALUES = {
  ...Object.assign({}, ...LANGUAGE_TAGS.map(valuesIn)),
  ...Object.fromEntries(
    LANGUAGE_KINDS.flatMap((kinds) => [
      [kinds.importedStats.key('nyt'), anyImport],
      [kinds.lateLosses.key('69'), fc.boolean()],
    ]),
  ),
  'wordle-games.2.2026-01': fc.record({ 5: anyGame('crane') }),
  'wordle-games.3.2026-01': fc.record({
    5: fc.record({ crane: anyGame('crane'), toast: anyGame('toast') }, { requiredKeys: [] }),
  }),
  'wordle-tally.2.aaaaaaaaaaaa': fc.record({
    12: fc.record({ ...counts, bestSeconds: small, playedAt: small }),
  }),
  'wordle-reviews.1.2026-01': someOf(
    ['a', 'b'],
    fc.record({ at: small, skill: small, luck: small }),
  ),
  // More games than it keeps, so that the merge has to leave some out.
  'wordle-recent-reviews.1.en': fc.dictionary(
    fc.nat(45).map(String),
    fc.tuple(fc.nat(9), small, small),
    { minKeys: 20, maxKeys: 30, noNullPrototype: true },
  ),
  'first-streak.1.aaaaaaaaaaaa': someOf(['a', 'b'], fc.record({ length: small, endedAt: small })),
  'quartiles-recounts.1.7': someOf(
    [ID, 'bbbbbbbbbbbb'],
    fc.record({ boards: small, from: small, rank: counts.bestStreak }),
  ),
  'quartiles-results.1.2026': fc.constantFrom('BA', 'AAHG', 'GGCC'),
  'quartiles-themes.1.all': fc.record({ cosmos: small }),
  'quartiles-games.1.made': fc.record({ abc: anyBoard }),
  'quartiles-tally.1.aaaaaaaaaaaa': fc.record({
    reached: fc.array(small, { minLength: 7, maxLength: 7 }).map((list) => list.sort().reverse()),
    streak: small,
    bestStreak: counts.bestStreak,
    playedAt: small,
  }),
  ...Object.fromEntries(
    registry.settings
      .filter(({ fallback }) => typeof fallback === 'boolean')
      .map((kind) => [kind.key(), setting(true, false)]),
  ),
  'link.1.aaaaaaaaaaaa': fc.record(
    {
      stamp: small,
      link: fc.record({
        name: fc.constantFrom('a', 'b'),
        url: fc.constant('https://a.org/'),
        order: small,
      }),
    },
    { requiredKeys: ['stamp'] },
  ),
  'link-daily.1.aaaaaaaaaaaa': fc.record({
    stamp: small,
    isDaily: fc.boolean(),
    counts: fc.boolean(),
  }),
  'link-ticks.1.aaaaaaaaaaaa-2026': fc.stringMatching(/^[A-D]{1,5}$/),
  'enough.1.quartiles': fc.integer({ min: 1, max: 9 }),
  'enough.2.quartiles': setting(1, 5, 9),
  'wordle-bridge.1.5': fc.boolean(),
  'setting.1.clock': setting('plain', 'none'),
  'setting.1.clockHours': setting('h12', 'h23'),
  'daily-choice.1.quad': setting(true, false),
  'setting.1.backdrop': setting('plain', 'meadow'),
  'setting.1.language': setting('', 'de', 'tlh'),
  'setting.1.wordLanguage': setting('en', 'es', 'tlh'),
  'setting.1.theme': setting('light', 'dark'),
  'setting.1.palette': setting(CLASSIC, HIGH_CONTRAST),
  'setting.1.strip': setting('qwerty', 'hidden'),
  'setting.1.length': setting(4, 8),
};

const mergedKinds = registry.kinds.filter((kind) => kind.playerData?.merge);

test.each(mergedKinds.map((kind) => [kind.prefix, kind]))(
  'the merge of %s is commutative, associative and idempotent',
  (_, kind) => {
    const key = Object.keys(VALUES).find((one) => registry.kindOf(one) === kind);
    expect(key, 'a key of this kind in VALUES').toBeDefined();
    const record = VALUES[key]
      .filter((value) => !isSame(value, kind.playerData.empty))
      .map((value) => ({ [key]: value }));
    fc.assert(
      fc.property(record, record, record, (a, b, c) => {
        // A record that is not sound would be passed over, and prove nothing.
        expect(merge({}, a)).toEqual(a);
        expect(merge(a, b)).toEqual(merge(b, a));
        expect(merge(merge(a, b), c)).toEqual(merge(a, merge(b, c)));
        expect(merge(a, a)).toEqual(a);
        expect(merge(a, {})).toEqual(a);
      }),
    );
  },
);

test('of two copies of a game, a win stands, then a loss, then more guesses', () => {
  const ranked = [
    daily(['toast']),
    daily(MISSES.slice(1)),
    daily([], { revealed: true }),
    daily(MISSES),
    daily(['crane']),
  ];
  for (const [index, better] of ranked.entries()) {
    for (const worse of ranked.slice(0, index))
      expect(mergeDailyGames(worse, better)).toEqual(better);
  }
});

test('the strict days of two devices are all kept', () => {
  const days = (cells) => ({ 'wordle-strict.1.2026': cells });
  expect(merge(days('AAB'), days('B'))).toEqual(days('BAB'));
});

test('a finished game that arrives alone brings its result', () => {
  const theirs = { 'wordle-games.1.2026-01': { 5: daily(['toast', 'crane'], { endedOn: 5 }) } };
  expect(
    ENGLISH_KINDS.results.readDays(mergeIncoming(registry, {}, theirs, Math.random)).get(5),
  ).toMatchObject({
    guesses: 2,
    onTheDay: true,
  });
});

test('results are derived only from the days of a month that a copy changes', () => {
  const key = 'wordle-games.1.2026-01';
  const days = new Set();
  const derive = (records) => {
    for (const day of Object.keys(records[key] ?? {})) days.add(day);
    return {};
  };
  const watching = { ...registry, games: [{ derive }] };
  const ours = { [key]: { 4: daily(['crane']), 5: daily(['toast']) } };
  mergeIncoming(watching, ours, { [key]: { 5: daily(['toast']) } }, Math.random);
  expect([...days]).toEqual([]);
  mergeIncoming(watching, ours, { [key]: { 5: daily(['toast', 'crane']) } }, Math.random);
  expect([...days]).toEqual(['5']);
});
