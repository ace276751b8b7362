// @vitest-environment happy-dom

import { fireEvent } from '@testing-library/preact';
import { expect, test, vi } from 'vitest';
import { TRANSLATIONS } from '../../lib/messages/load.ts';
import { browserTagIn, createTranslation, localeFor } from '../../lib/models/translation.ts';
import local from '../fixtures/local-1.json';
import { setting } from '../support/games.ts';
import { settle, show } from '../support/rendered.tsx';
import { createWorld, translationInto } from '../support/world.ts';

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
  const loads = [];
  const load = (fetch) => loads[loads.push(fetch()) - 1];
  const translation = createTranslation({ load }, []);
  translation.show('fr');
  translation.show('en');
  await Promise.all(loads);
  expect(translation.tag.value).toBe('en');
});

test('a translation that does not load leaves the game in English, and comes on another try', async () => {
  vi.spyOn(TRANSLATIONS, 'fr').mockRejectedValueOnce(new Error('No connection'));
  const retries = [];
  const load = (fetch) =>
    new Promise((resolve) => {
      fetch().then(resolve, () => retries.push(() => fetch().then(resolve)));
    });
  const { show, tag, messages } = createTranslation({ load }, []);
  const shown = () => [tag.value, messages('shell').settings];
  show('fr');
  await vi.waitFor(() => expect(shown()).toEqual(['en', 'Settings']));
  await retries[0]();
  await vi.waitFor(() => expect(shown()).toEqual(['fr', 'Réglages']));
});
