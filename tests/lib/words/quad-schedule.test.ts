import { describe, expect, test } from 'vitest';
import { LAST_BUILT_DAY } from '../../../lib/calendar/day.ts';
import { loadQuadWords, loadSchedule } from '../../../lib/games/quad/rules/word-source.ts';
import { loadSchedule as loadWordleSchedule } from '../../../lib/games/wordle/rules/word-source.ts';
import { languageOf } from '../../../lib/words/languages/index.ts';
import { LANGUAGE_TAGS } from '../../../lib/words/languages/tags.ts';
import { loadWordsIn } from '../../../lib/words/load.ts';
import { buildRounds } from '../../../scripts/words/languages/rounds.ts';
import { buildQuadSchedule, clearOfQuad } from '../../../scripts/words/quad-schedule.ts';
import { buildSchedule } from '../../../scripts/words/schedule.ts';
import { digestOf, PUBLISHED_DAYS } from '../../support/published.ts';

/** Of the published days, and of them all. */
const DIGESTS = {
  en: [
    '4ff19f5dab280ffcf1f1853144f65061640ae112c129021f88fc08cff8bd2a37',
    'b3a983bb4ddb3b36e2cdabbd7c96a66357a08ee4e3dc5f4d51b0363a6a7d16d6',
  ],
  es: [
    'd090ac8ffe8cf8a3344c68033192d1bc4e1801d693126b8af731bb81ae26c197',
    '59bd0c290b6e5470427577ea8433cb15d0103b516633ba6255d6e38c28c6637d',
  ],
  fr: [
    '2b473d275153bc48a3118bc080ee90fb72fcb71dfc1045082cac3226f5bb2fb8',
    '3c7dc6d9fd13d8b4c4b1876e2bd2dc953facbc3b17532d699ca717d4ae55c080',
  ],
  de: [
    'be955e8b18e61cff907b8dd3f00ca8c92262c32bec409c2a9fe570fb461db8e3',
    '8efc13f15048b7c802a608f62be83739cad1760ecb4c88ee34da6d1b42b81b5c',
  ],
  pt: [
    'af3e225180d20e23007d4e8796db317f113b91664e39e76af567113e77468119',
    'd22fce99a508a2ffc0d4675c0f49e56c5743d812ec037d0d84fdd4677d87ac04',
  ],
  it: [
    'ff4d5d8c7d3414e70bf72cc51a444d83a0e2fd8ff8550b4002872028268f81a1',
    '41b16351d603569f3c2b6965d73265bc1b51937dfc266f534840c5a9703b0c7f',
  ],
  nl: [
    'e4df763d724bf296c7a706768b1b79da64e108e50e496c75f483cdb58e0c518a',
    '6654710417adc991c454b3b20306fe07c02116a2d3d5f8b3b0900d458c4c1de7',
  ],
};

const wordsOf = async (tag) => ({
  quad: (await loadSchedule(tag)).match(/.{5}/g),
  wordle: (await loadWordleSchedule(tag)).match(/.{5}/g),
  answers: (await loadWordsIn(languageOf(tag), 5)).answers,
});

/** The turns that come too soon after another. It runs twice through, since schedules start over. */
function clashesIn(quad, wordle) {
  const [inQuad, inWordle] = [new Map(), new Map()];
  const clashes = [];
  for (let day = 0; day < 2 * wordle.length; day++) {
    const since = (turns, word) => day - (turns.get(word) ?? -Infinity);
    const at = day % wordle.length;
    if (since(inQuad, wordle[at]) <= 30) clashes.push(`${wordle[at]} in Wordle on ${at + 1}`);
    inWordle.set(wordle[at], day);
    for (const word of quad.slice(at * 4, at * 4 + 4)) {
      if (since(inQuad, word) < 120 || since(inWordle, word) <= 30)
        clashes.push(`${word} on ${at + 1}`);
      inQuad.set(word, day);
    }
  }
  return clashes;
}

describe.each(LANGUAGE_TAGS)('Quad’s dailies in %s', async (tag) => {
  const { quad, wordle, answers } = await wordsOf(tag);

  test('are four answers a day, none within 120 days of itself or 30 of its Wordle', () => {
    const all = new Set(answers);
    expect([quad.length, wordle.length]).toEqual([4 * LAST_BUILT_DAY, LAST_BUILT_DAY]);
    // A published day keeps a word that is no longer a secret.
    expect(quad.slice(4 * PUBLISHED_DAYS).filter((word) => !all.has(word))).toEqual([]);
    expect(clashesIn(quad, wordle)).toEqual([]);
  });

  test('are frozen, and a rebuild changes neither game’s', () => {
    const published = quad.slice(0, 4 * PUBLISHED_DAYS);
    expect([published, quad].map((some) => digestOf(some.join('')))).toEqual(DIGESTS[tag]);
    expect(buildQuadSchedule(quad, answers, wordle, PUBLISHED_DAYS - 89)).toEqual(quad);
    const isFree = clearOfQuad(quad, LAST_BUILT_DAY);
    expect(wordle.filter((word, index) => !isFree(word, index))).toEqual([]);
  });

  test('are dealt from day 1, and start over after the last', async () => {
    const { dailySecret } = await loadQuadWords(languageOf(tag));
    expect([1, LAST_BUILT_DAY, LAST_BUILT_DAY + 1].map(dailySecret)).toEqual(
      [quad.slice(0, 4), quad.slice(-4), quad.slice(0, 4)].map((four) => four.join(' ')),
    );
  });
});

test('a blocked word keeps its published day, and only its later turns are replaced', async () => {
  const { quad, wordle, answers } = await wordsOf('en');
  const [today, firstOpen] = [300, 4 * 389];
  const blocked = [quad[firstOpen - 1], quad[firstOpen]];
  const fewer = answers.filter((word) => !blocked.includes(word));
  const rebuilt = buildQuadSchedule(quad, fewer, wordle, today);
  expect(quad.map((word, at) => rebuilt[at] !== word)).toEqual(
    quad.map((word, at) => at >= firstOpen && blocked.includes(word)),
  );
  expect(clashesIn(rebuilt, wordle)).toEqual([]);
});

test.each([
  ['en', buildSchedule],
  ['es', buildRounds],
])('a new Wordle daily in %s keeps clear of Quad’s published days', async (tag, build) => {
  const { quad, wordle, answers } = await wordsOf(tag);
  const [today, firstOpen] = [300, 389];
  const fewer = answers.filter((word) => !wordle.slice(firstOpen, firstOpen + 20).includes(word));
  const clashesWith = (rebuilt) =>
    clashesIn(buildQuadSchedule(quad, fewer, rebuilt, today), rebuilt);
  expect(clashesWith(build(wordle, fewer, today))).not.toEqual([]);
  expect(clashesWith(build(wordle, fewer, today, clearOfQuad(quad, today)))).toEqual([]);
});
