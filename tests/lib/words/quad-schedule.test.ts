import { describe, expect, test } from 'vitest';
import { LAST_BUILT_DAY } from '../../../lib/calendar/schedule.ts';
import { loadQuadWords, loadSchedule } from '../../../lib/games/quad/rules/word-source.ts';
import { loadSchedule as loadWordleSchedule } from '../../../lib/games/wordle/rules/schedule.ts';
import { languageOf } from '../../../lib/languages/index.ts';
import { LANGUAGE_TAGS } from '../../../lib/languages/tags.ts';
import { loadWordsIn } from '../../../lib/words/load.ts';
import { buildRounds } from '../../../scripts/words/languages/rounds.ts';
import { buildQuadSchedule, clearOfQuad } from '../../../scripts/words/quad-schedule.ts';
import { buildSchedule } from '../../../scripts/words/schedule.ts';
import { digestOf, PUBLISHED_DAYS } from '../../support/published.ts';

/** Of the published days, and of them all. */
const DIGESTS = {
  en: [
    '03df1cfdae3b70c7d92ceb64fe1418f42448038113a450cc07817e6fee76fe8f',
    'b3a983bb4ddb3b36e2cdabbd7c96a66357a08ee4e3dc5f4d51b0363a6a7d16d6',
  ],
  es: [
    '121bb0fec382f2a75fa400af4cc0d62889a3863a44128070901af824af95e502',
    '3f69fc5bfaaa3b38877d1eb11a9e8c66522de3d6206e112b61101a7cae4a2ae9',
  ],
  fr: [
    '1bbbdcd471052a42700a614efad7daa985773ecfcf7a98b7796c90b3e6daa2ba',
    '563753a8e069cdb25478ee355f4c0a95662119a4ca1c5f16b155ac0655096abc',
  ],
  de: [
    'a98cb7eceed481efa1543d81d27e38dacdd9666c4c950c932ddd5561fa9fc79a',
    'aedfd9829414fe0017ffa92d00c912d534cb8319dd8d422faed693937f081b5a',
  ],
  pt: [
    'b4f60ad146d7c12124075596c12c32672e9c70b57a0d589980ef5de6b77ad5d1',
    '9c114b4b5a1de45aef5f84e4a9e088b7e51d9f9bbfb4b1701937a39a74be7b33',
  ],
  it: [
    'ec5b039dc7d1181b89e52a7f171db44e44d1c1181422f47300ff08faefaeecfe',
    'c62f65467dda1c572b46a079645d47dc1ddf0ce6a8bad3f2963e1f837a8499fd',
  ],
  nl: [
    '77efbd186281177ae81e665b253d67896b03863d46dcf8d1bbe19ecf31c44f06',
    '043648bf02784012fa89a444a9c53971ee60451398cd53fc9fa679907be0b97c',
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
    expect(quad.filter((word) => !all.has(word))).toEqual([]);
    expect(clashesIn(quad, wordle)).toEqual([]);
  });

  test('are frozen, and a rebuild changes neither game’s', () => {
    const published = quad.slice(0, 4 * PUBLISHED_DAYS);
    expect([published, quad].map((some) => digestOf(some.join('')))).toEqual(DIGESTS[tag]);
    expect(buildQuadSchedule(quad, answers, wordle, 1)).toEqual(quad);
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
