import { mkdirSync } from 'node:fs';
import * as v from 'valibot';
import type { Day } from '../../../lib/calendar/day.ts';
import type { Language } from '../../../lib/words/languages/language.ts';
import { readJson, writeJson } from '../../json-file.ts';
import { sizesOf, writeList, writeLists } from '../list-files.ts';
import { readClearOfQuad } from '../quad.ts';
import { readDecisions } from './decisions.ts';
import { readFrequencies } from './frequency.ts';
import { meaningsText, readMeanings } from './meanings.ts';
import { buildLanguageLists } from './recipe.ts';
import { buildRounds } from './rounds.ts';
import type { Source } from './sources.ts';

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
  const meanings = readMeanings(language);
  const missing = [...new Set([...words.answers, ...schedule])].filter((one) => !meanings.has(one));
  if (missing.length > 0)
    throw new Error(`${tag}/meanings.txt has no meaning for: ${missing.join(' ')}`);
  const dealt = [...meanings.keys()].sort();
  const spellings = dealt
    .map((word) => [word, decisions.secrets.get(word) ?? meanings.get(word)?.spelling])
    .filter(([word, spelling]) => word !== spelling);
  writeJson(`data/${folder}/spellings.json`, Object.fromEntries(spellings));
  writeLists(`${folder}/words`, {
    answers: words.answers,
    guesses: [...new Set([...words.guesses, ...dealt])].sort(),
  });
  writeJson(`data/${folder}/meanings.json`, meaningsText(meanings));
  writeLists(`${folder}/coach`, { ...coach, everDealt: dealt });
  writeList(`${folder}/unsuitable`, decisions.unsuitable);
  writeList(`${folder}/offensive`, decisions.offensive);

  const changed = schedule.filter((word, index) => word !== before[index]).length;
  console.log(`${tag}: ${sizesOf({ ...words, ...coach })}; ${changed} dailies changed`);
}
