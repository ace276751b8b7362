import * as v from 'valibot';
import type { Day } from '../../lib/calendar/day.ts';
import { frontDecode } from '../../lib/words/front-coding.ts';
import type { LanguageTag } from '../../lib/words/languages/tags.ts';
import { readJson, writeJson } from '../json-file.ts';
import { buildQuadSchedule, clearOfQuad, type IsFree } from './quad-schedule.ts';

const wordsIn = (file: string): string[] => readJson(file, v.string(), '').match(/.{5}/g) ?? [];

const quadFileOf = (tag: LanguageTag): string =>
  tag === 'en' ? 'data/schedules/quad.json' : `data/languages/${tag}/quad.json`;

export const readClearOfQuad = (tag: LanguageTag, today: Day): IsFree =>
  clearOfQuad(wordsIn(quadFileOf(tag)), today);

/** Rebuilds a language's Quad dailies from its built secrets and Wordle dailies. */
export function writeQuadSchedule(tag: LanguageTag, today: Day): string[] {
  const folder = `data/languages/${tag}`;
  const file = quadFileOf(tag);
  const [wordleFile, wordsFile] =
    tag === 'en'
      ? ['data/schedules/wordle.json', 'data/words/5.json']
      : [`${folder}/schedule.json`, `${folder}/words.json`];
  const { answers } = readJson(wordsFile, v.object({ answers: v.string() }), { answers: '' });
  const before = wordsIn(file);
  const schedule = buildQuadSchedule(before, frontDecode(answers), wordsIn(wordleFile), today);
  writeJson(file, schedule.join(''));
  console.log(
    `${tag}: ${schedule.filter((word, at) => word !== before[at]).length} of Quad's words changed`,
  );
  return schedule;
}
