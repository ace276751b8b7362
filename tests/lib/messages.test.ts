import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadText } from '../../lib/messages/messages.ts';
import { LANGUAGE_TAGS } from '../../lib/words/languages/tags.ts';
import { listingIn } from '../../scripts/build/listings.ts';
import {
  argumentsOf,
  CATALOG_FILE,
  catalogSource,
  TAG,
} from '../../scripts/build/message-types.ts';
import { readMessages } from '../../scripts/build/messages.ts';

/** Each message with its whole key, such as `shell.stats`, in the file's order. */
const entriesOf = (group, path = '') =>
  Object.entries(group).flatMap(([key, entry]) =>
    typeof entry === 'string' ? [[path + key, entry]] : entriesOf(entry, `${path}${key}.`),
  );

const ENGLISH = entriesOf(readMessages('en'));

/** A language may choose a plural where English has none, so only the names and the tags count. */
const signatures = (entries) =>
  entries.map(([key, message]) => {
    const names = [...argumentsOf(message)].map(([name, type]) =>
      type === TAG ? `<${name}>` : name,
    );
    return `${key}(${names.sort()})`;
  });

describe.each(LANGUAGE_TAGS.slice(1))('%s.json', (tag) => {
  const entries = entriesOf(readMessages(tag));

  test('has the keys of the English, in the same order', () => {
    expect(entries.map(([key]) => key)).toEqual(ENGLISH.map(([key]) => key));
  });

  test('has the arguments of the English in each message', () => {
    expect(signatures(entries)).toEqual(signatures(ENGLISH));
  });

  test('has no sentence left in English', () => {
    const english = new Set(ENGLISH.map(([, message]) => message));
    const isSentence = (text) => /^\S+ .* \S+\.$/.test(text.replace(/\{\w+\}/g, ''));
    expect(entries.filter(([, text]) => english.has(text) && isSentence(text))).toEqual([]);
  });
});

test.each(LANGUAGE_TAGS)('in %s, every message can be written out', async (tag) => {
  const { catalog } = await loadText(tag);
  for (const [key, source] of entriesOf(readMessages(tag))) {
    const message = key.split('.').reduce((group, name) => group[name], catalog);
    const values = [...argumentsOf(source)].map(([name, type]) => [
      name,
      type === TAG ? () => name : 2,
    ]);
    const text = values.length > 0 ? message(Object.fromEntries(values)) : message;
    // A stray apostrophe makes ICU show the braces after it.
    expect(text, key).toMatch(/^[^{}<>]+$/);
  }
});

test.each(LANGUAGE_TAGS)('in %s, the descriptions fit a store’s 132 characters', (tag) => {
  const { full, popup } = listingIn(tag);
  expect(Math.max(full.length, popup.length)).toBeLessThanOrEqual(132);
});

test('the messages’ types are those of en.json, as `npm run messages` writes them', () => {
  expect(readFileSync(CATALOG_FILE, 'utf8')).toBe(catalogSource());
});

test('every message is used', () => {
  const sources = ['components', 'entrypoints', 'lib', 'scripts/build']
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`),
    )
    .filter((file) => /\.tsx?$/.test(file) && file !== CATALOG_FILE)
    .map((file) => readFileSync(file, 'utf8'))
    .map((text) => ({ text, words: new Set(text.match(/\w+(?:-\w+)*/g)) }));

  // A key is named where its group is. A deeper one may be a code, which only a rule names.
  function isUsed(key) {
    const [group, name, ...codes] = key.split('.');
    const namesGroup = new RegExp(`['.]${group}\\b`);
    return (
      sources.some(({ text, words }) => words.has(name) && namesGroup.test(text)) &&
      codes.every((code) => sources.some(({ words }) => words.has(code)))
    );
  }
  expect(ENGLISH.map(([key]) => key).filter((key) => !isUsed(key))).toEqual([]);
});
