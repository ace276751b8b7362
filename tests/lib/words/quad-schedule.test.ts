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
    '2d5ea2b6993e96a8a0fe709232176e286d494a8d2bc632a797c4b9a2c2cfcced',
    'b3a983bb4ddb3b36e2cdabbd7c96a66357a08ee4e3dc5f4d51b0363a6a7d16d6',
  ],
  es: [
    'a825953e30b9a121aef3970c61d21aac73c263d9d800efb4b96fcc51845ea3f6',
    '3f69fc5bfaaa3b38877d1eb11a9e8c66522de3d6206e112b61101a7cae4a2ae9',
  ],
  fr: [
    '2823bb5c1945c418678ddfd9785afcb2f41e4bcdc84553c4665fe41a8b3f26f1',
    '563753a8e069cdb25478ee355f4c0a95662119a4ca1c5f16b155ac0655096abc',
  ],
  de: [
    '7eda61b8368c617a65b2dc255ee0bba94158f18d1470f72db6d0d8aca56c4213',
    'aedfd9829414fe0017ffa92d00c912d534cb8319dd8d422faed693937f081b5a',
  ],
  pt: [
    'a5764d75d5868614238355751d0bedcca8cd238db4a36bdc78dd0c68fcf24a9b',
    '9c114b4b5a1de45aef5f84e4a9e088b7e51d9f9bbfb4b1701937a39a74be7b33',
  ],
  it: [
    '8492b2992f376939e1aae9c237e59a46a86fe8ee4ae11b4ea758d45377829eaf',
    'c62f65467dda1c572b46a079645d47dc1ddf0ce6a8bad3f2963e1f837a8499fd',
  ],
  nl: [
    'ef61399ddbd6ec6ecff392c2cb169e0f796fc755192ea09cd26cd760bfb9b79a',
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
