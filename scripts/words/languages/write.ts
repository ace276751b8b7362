import { mkdirSync } from 'node:fs';
import * as v from 'valibot';
import type { Day } from '../../../lib/calendar/day.ts';
import type { Language } from '../../../lib/words/languages/language.ts';
import { readJson, writeJson } from '../../json-file.ts';
import { sizesOf, writeList, writeLists } from '../list-files.ts';
import { readClearOfQuad } from '../quad.ts';
import { readDecisions } from './decisions.ts';
import { readFrequencies } from './frequency.ts';
import { buildMeanings } from './meanings.ts';
import { buildLanguageLists } from './recipe.ts';
import { buildRounds } from './rounds.ts';
import type { Source } from './sources.ts';

const Spellings = v.record(v.string(), v.string());

/** Rebuilds a language's folder of data, and says what is in it. */
export async function writeLanguage(language: Language, source: Source, today: Day): Promise<void> {
  const { tag } = language;
  const decisions = readDecisions(language);
  const { words, coach, unread } = buildLanguageLists(language, {
    dictionary: await source.read(),
    decisions,
    zipfOf: readFrequencies(tag),
    readDownTo: source.readDownTo,
  });
  if (unread.length > 0) console.log(`${tag}: unread, so not secrets: ${unread.join(' ')}`);

  const folder = `languages/${tag}`;
  mkdirSync(`data/${folder}`, { recursive: true });

  const scheduleFile = `data/${folder}/schedule.json`;
  const before = readJson(scheduleFile, v.string(), '').match(/.{5}/g) ?? [];
  const schedule = buildRounds(before, words.answers, today, readClearOfQuad(tag, today));
  writeJson(scheduleFile, schedule.join(''));

  // A published day's word stays a real word, with its accents, after it has left the secrets.
  const spellingsFile = `data/${folder}/spellings.json`;
  const earlier = readJson(spellingsFile, Spellings, {});
  const dealt = [...new Set([...words.answers, ...schedule])].sort();
  const spellings = dealt
    .map((word) => [word, decisions.secrets.get(word) ?? earlier[word] ?? word])
    .filter(([word, spelling]) => word !== spelling);
  writeJson(spellingsFile, Object.fromEntries(spellings));
  writeLists(`${folder}/words`, {
    answers: words.answers,
    guesses: [...new Set([...words.guesses, ...dealt])].sort(),
  });
  writeJson(`data/${folder}/meanings.json`, buildMeanings(language, dealt));
  writeLists(`${folder}/coach`, coach);
  writeList(`${folder}/unsuitable`, decisions.unsuitable);
  writeList(`${folder}/offensive`, decisions.offensive);

  const changed = schedule.filter((word, index) => word !== before[index]).length;
  console.log(`${tag}: ${sizesOf({ ...words, ...coach })}; ${changed} dailies changed`);
}
