// @vitest-environment happy-dom

import { fireEvent } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { GAMES } from '../../lib/games/index.ts';
import { inEnglish } from '../../lib/messages/messages.ts';
import { ENGLISH } from '../../lib/words/languages/english.ts';
import { layoutNameOf } from '../../lib/words/languages/index.ts';
import local from '../fixtures/local-1.json';
import quartiles from '../fixtures/local-quartiles-1.json';
import { settle, show } from '../support/rendered.tsx';
import { createWorld, translationInto } from '../support/world.ts';

/** Writes every message in another script, so that text from anywhere else stands out. */
function translated(message) {
  if (typeof message === 'string') return message.replace(/[a-z]/gi, 'ж');
  if (typeof message === 'function') return (...args) => translated(message(...args));
  if (Array.isArray(message)) return message.map(translated);
  // A message may hold an element that it was handed.
  if (message?.constructor !== Object) return message;
  return Object.fromEntries(Object.entries(message).map(([key, one]) => [key, translated(one)]));
}

const translations = new Map();
function messages(group) {
  if (!translations.has(group)) translations.set(group, translated(inEnglish(group)));
  return translations.get(group);
}
messages.list = inEnglish.list;

/** The games' words, themes, definitions and their sources' names are data, and dates come from `Intl`. */
const NOT_MESSAGES =
  '[translate=false], [translate=no], option[lang], .language, code, time, .date, .board-title, .calendar th, .calendar-head b, .meaning, .word-list, .tiles, .tray, .found-words ul, th[lang], a[href^="licenses/"]';

function untranslated() {
  const texts = [...document.body.querySelectorAll('*')]
    .filter((element) => !element.closest(NOT_MESSAGES))
    .flatMap((element) => [
      ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
      ...['aria-label', 'aria-description', 'title'].map(
        (name) => element.getAttribute(name) ?? '',
      ),
    ]);
  const names = [...GAMES.map(({ name }) => name), layoutNameOf(ENGLISH)];
  const isDate = (text) => /^March \d+, 2026$/.test(text);
  return texts
    .map((text) => text.replace(/ · English$/, ''))
    .filter((text) => /[a-z]{2}/i.test(text) && !names.includes(text) && !isDate(text));
}

test.each(GAMES)(
  '$name, its dialogs and the new tab take all their text from catalogs',
  async ({ id }) => {
    const records = { ...local, ...quartiles, 'game.1': id, 'flag.1.folded': false };
    await show(
      createWorld(records),
      { surface: 'newtab', isExtension: true },
      { translation: { ...translationInto('en'), messages } },
    );
    expect(untranslated()).toEqual([]);
    const openers =
      '.frame-head > button:not(:last-child), footer button, .tools > :is(:nth-child(4), .button), .actions > .icon-button';
    let dialogs = 0;
    for (const opener of document.querySelectorAll(openers)) {
      fireEvent.click(opener);
      await settle();
      expect(untranslated()).toEqual([]);
      dialogs += document.querySelectorAll('dialog').length;
      document.querySelector('dialog')?.close();
      await settle();
    }
    expect(dialogs).toBeGreaterThanOrEqual(5);
  },
);
