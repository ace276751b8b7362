import * as v from 'valibot';
import type { Day } from '../../lib/calendar/day.ts';
import type { LanguageTag } from '../../lib/languages/tags.ts';
import { frontDecode } from '../../lib/words/front-coding.ts';
import { readJson, writeJson } from '../json-file.ts';
import { buildQuadSchedule } from './quad-schedule.ts';

const wordsIn = (file: string): string[] => readJson(file, v.string(), '').match(/.{5}/g) ?? [];

/** Rebuilds a language's Quad dailies from its built secrets and Wordle dailies. */
export function writeQuadSchedule(tag: LanguageTag, today: Day): void {
  const folder = `data/languages/${tag}`;
  const [file, wordleFile, wordsFile] =
    tag === 'en'
      ? ['data/schedules/quad.json', 'data/schedules/wordle.json', 'data/words/5.json']
      : [`${folder}/quad.json`, `${folder}/schedule.json`, `${folder}/words.json`];
  const { answers } = readJson(wordsFile, v.object({ answers: v.string() }), { answers: '' });
  const before = wordsIn(file);
  const schedule = buildQuadSchedule(before, frontDecode(answers), wordsIn(wordleFile), today);
  writeJson(file, schedule.join(''));
  console.log(
    `${tag}: ${schedule.filter((word, at) => word !== before[at]).length} of Quad's words changed`,
  );
}
