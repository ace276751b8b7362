// @vitest-environment happy-dom

import { fireEvent } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { LANGUAGE_TAGS } from '../../lib/languages/tags.ts';
import { loadEmbedText } from '../../lib/messages/embed-text.ts';
import { TRANSLATIONS } from '../../lib/messages/load.ts';
import { browserTagIn, createTranslation, localeFor } from '../../lib/models/translation.ts';
import local from '../fixtures/local-1.json';
import { setting } from '../support/games.ts';
import { settle, show } from '../support/rendered.tsx';
import { createWorld, translationInto } from '../support/world.ts';

const ENGLISH = Object.values(import.meta.glob('../../lib/messages/en/**/*.ts', { eager: true }))
  .flatMap(Object.values)
  .filter(({ catalogName }) => catalogName);

const sentencesIn = (message) =>
  typeof message === 'object' ? Object.values(message).flatMap(sentencesIn) : [message];

test.each(LANGUAGE_TAGS.slice(1))(
  '%s has every catalog, with no sentence left in English',
  async (tag) => {
    const all = { ...(await TRANSLATIONS[tag]()).firstScreen, ...(await loadEmbedText(tag)) };
    expect(Object.keys(all).sort()).toEqual(ENGLISH.map(({ catalogName }) => catalogName).sort());
    const english = new Set(sentencesIn(ENGLISH));
    expect(
      sentencesIn(all).filter((text) => english.has(text) && /^\S+ .* \S+\.$/.test(text)),
    ).toEqual([]);
    expect(Math.max(all.listing.full.length, all.listing.popup.length)).toBeLessThanOrEqual(132);
  },
);

test.each([
  ['es', ['n', '\u0303', 'Dead', 'n', 'Dead', 'Shift', 'N', 'n\u0303', 'Dead', 'a'], 'ññ\u00f1ña'],
  ['de', ['Dead', 'u', 'ẞ', 's', 's', 'é'], 'üßsse'],
  ['fr', ['a', 'b', 'c', 'Dead', 'e', 'œ'], 'abceo'],
  ['en', ['Dead', 'n', 'ñ', 'ß'], 'nn'],
])('in %s, the keys %j type %s', async (tag, keys, typed) => {
  const page = await show(createWorld(setting('wordLanguage', tag)));
  for (const key of keys) fireEvent.keyDown(document.body, { key, code: '' });
  await settle();
  expect(page.board()).toEqual([typed]);
});

test('AltGr types a letter, and Alt with a plain letter is left to the browser', async () => {
  const page = await show(createWorld(setting('wordLanguage', 'de')));
  for (const key of ['ß', 'd'])
    fireEvent.keyDown(document.body, { key, altKey: true, ctrlKey: key === 'ß' });
  await settle();
  expect(page.board()).toEqual(['ß']);
});

test('someone who already plays keeps English words and their history in a German browser', async () => {
  const page = await show(createWorld(local), {}, { translation: translationInto('de') });
  expect([page.wordle.language.tag, page.stats('daily').streak]).toEqual(['en', 32]);
  expect([document.querySelector('main').lang, document.querySelector('.welcome')]).toEqual([
    'de',
    null,
  ]);
});

test('the new tab’s cards follow a change of language', async () => {
  const translation = translationInto('de');
  await show(
    createWorld({ ...local, 'flag.1.folded': false }),
    { surface: 'newtab' },
    { translation },
  );
  translation.show('en');
  await settle();
  expect(document.querySelector('.daily-card').textContent).toContain('Guess 3 of 6');
});

test.each([
  [['de-CH', 'en'], 'de', 'de-CH'],
  [['pl', 'en-US'], 'en', undefined],
  [['gl', 'pt-PT'], 'pt', 'pt-PT'],
])('the browser’s languages %j give %s, with dates for %s', (locales, tag, locale) => {
  expect([browserTagIn(locales), localeFor(tag, locales)]).toEqual([tag, locale]);
});

test('the last language that was asked for is the one shown', async () => {
  const translation = createTranslation({ load: (fetch) => fetch() }, []);
  translation.show('fr');
  const loading = translation.loadRest();
  translation.show('en');
  await loading;
  expect(translation.tag.value).toBe('en');
});
