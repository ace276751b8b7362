// @vitest-environment happy-dom

import { act, cleanup, fireEvent, render, screen } from '@testing-library/preact';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { EmbedPage } from '../../components/embed/EmbedPage.tsx';
import { embeddable } from '../../components/games/embed-forms.ts';
import { dayOfDate, startOfDay } from '../../lib/calendar/day.ts';
import { blankDesign } from '../../lib/embed/design.ts';
import { readGameLink } from '../../lib/embed/game-link.ts';
import { GAMES } from '../../lib/games/index.ts';
import { readOwnWords } from '../../lib/games/wordle/rules/own-words.ts';
import { dateText } from '../../lib/games/wordle/rules/schedule-options.ts';
import { createEmbedPage } from '../../lib/models/embed-page.ts';
import first from '../fixtures/embed-1.json';
import second from '../fixtures/embed-2.json';

const MONDAY = dayOfDate(2027, 1, 4);
const games = embeddable(GAMES);
let today = MONDAY;
let ids = 0;
let page = null;

function clearBrowser() {
  for (const storage of [localStorage, sessionStorage]) storage.clear();
}

beforeEach(() => {
  today = MONDAY;
  clearBrowser();
});
afterEach(cleanup);

function open() {
  cleanup();
  const newId = () => `list${ids++}`;
  page = createEmbedPage({
    storages: () => [sessionStorage, localStorage],
    clock: { now: () => startOfDay(today) },
    forms: games.map(({ form }) => form),
    blank: () => ({ ...blankDesign(newId(), 'wordle-game'), puzzles: { 'wordle-game': 'list' } }),
  });
  const addresses = { script: 'tilebreak.js', gamePage: 'https://example.com/game.html' };
  render(<EmbedPage {...{ games, page, addresses, newId }} copy={async () => {}} />);
}

const all = (selector) => [...document.querySelectorAll(selector)];
const button = (name) =>
  all('button').find((one) =>
    (one.getAttribute('aria-label') ?? one.labels?.[0]?.textContent ?? one.textContent).startsWith(
      name,
    ),
  );
const click = (name) => fireEvent.click(button(name));
const type = (field, value) =>
  fireEvent.input(field, { target: { value }, inputType: 'insertText' });
const box = () => document.querySelector('.list-field textarea');
const paste = (value) =>
  fireEvent.input(box(), { target: { value }, inputType: 'insertFromPaste' });
const output = (name) => document.querySelector(`.${name} textarea`)?.value;
const words = () =>
  all('[data-cell=word]')
    .map(({ value }) => value)
    .join(' ');
const dates = () =>
  all('.word-row > th').map((cell) =>
    cell.firstChild.textContent.replace(/, 2027|^\w+, /g, '').trim(),
  );

function handOut() {
  fireEvent.focusOut(box());
  click('Copy the link');
  return output('game-link');
}

/** Edits a link in another browser, so many days later. */
function reopen(link, daysLater) {
  today += daysLater;
  clearBrowser();
  open();
  openEarlier(link);
}

function wordsFrom(link, from, count) {
  const { schedule, wordOn } = readOwnWords(readGameLink(link).attributes);
  return Array.from({ length: count }, (_, at) =>
    schedule.has(from + at) ? wordOn(from + at) : '-',
  );
}

const dealt = (count) => wordsFrom(output('game-link'), MONDAY, count).join(' ');

function handedOut(list, ...switches) {
  open();
  paste(list);
  for (const name of switches) click(name);
  return handOut();
}

test('words that are typed under a reopened list are that many more, and there is no link until they are added', () => {
  reopen(handedOut('1. cat: A pet\n2. dog: It barks'), 1);
  type(box(), 'hen\nfox\nowl\nbee\nant');
  expect(output('game-link')).toBe('');
  click('Add to the list');
  expect([words(), dealt(8)]).toEqual([
    'cat dog hen fox owl bee ant',
    'cat dog hen fox owl bee ant cat',
  ]);
});

test('removing a word that has been played leaves the later ones on their days', () => {
  reopen(handedOut('cat: A pet\ndog\nhen\nfox'), 2);
  click('Remove cat');
  expect(dealt(7)).toBe('cat dog hen fox dog hen fox');
  expect(readGameLink(output('game-link')).attributes.clues).toContain('A pet');
  click('Undo');
  expect(dealt(5)).toBe('cat dog hen fox cat');
});

test('words that are added to a list that has started over begin today, as the table says', () => {
  reopen(handedOut('cat dog hen'), 4);
  paste('fox, owl');
  expect(dealt(8)).toBe('cat dog hen cat fox owl cat dog');
  expect(dates()).toEqual(['Jan 10', 'Jan 11', 'Jan 12', 'Today', 'Jan 9']);
});

test('next week’s list in place of last week’s begins today, with a word that was in both', () => {
  reopen(handedOut('cat dog hen', 'End with the list'), 7);
  click('Remove all');
  paste('fox, cat');
  expect(dealt(10)).toBe('cat dog hen - - - - fox cat -');
});

test('a played word changes only by its row’s Correct, and the link is then the newer', () => {
  const link = handedOut('schoel cat dog');
  reopen(link, 1);
  expect(screen.getByLabelText('Word 1').readOnly).toBe(true);
  click('Fix spelling of schoel');
  type(screen.getByLabelText('Word 1'), 'school');
  expect(dealt(3)).toBe('school cat dog');
  const [old, now] = [link, output('game-link')].map((one) =>
    Number(readGameLink(one).attributes.revision),
  );
  expect(now).toBeGreaterThan(old);
});

test('an edit that was never handed out does not reach a day that has passed since', () => {
  handedOut('cat dog hen', 'End with the list');
  type(screen.getByLabelText('Word 2'), 'fox');
  today += 2;
  open();
  expect(dealt(5)).toBe('cat dog fox hen -');
});

test('school days and holidays apply from today on', () => {
  reopen(handedOut('ant bee cat dog eel fox gnu hen jay kid'), 7);
  for (const name of ['School days only', 'Add a holiday']) click(name);
  expect(dealt(15)).toBe('ant bee cat dog eel fox gnu hen - jay kid ant - - bee');
});

test('a list that has not been handed out starts on the day that it is', () => {
  open();
  paste('cat dog hen');
  today += 2;
  open();
  expect(dealt(4)).toBe('- - cat dog');
});

test('rows are moved and added by keyboard', () => {
  handedOut('cat dog hen');
  fireEvent.keyDown(screen.getByLabelText('Word 3'), { key: 'ArrowUp', altKey: true });
  expect([words(), document.activeElement.value]).toEqual(['cat hen dog', 'hen']);
  fireEvent.keyDown(screen.getByLabelText('Word 3'), { key: 'Enter' });
  type(document.activeElement, 'ice cream');
  expect(dealt(4)).toBe('cat hen dog icecream');
});

test('a paste that can be read in two ways shows both, and gives no link until one is chosen', () => {
  open();
  paste('apple;manzana\nhorse;caballo');
  open();
  expect([words(), output('game-link')]).toEqual(['', '']);
  expect(button('All are words').textContent).toContain('APPLE  MANZANA');
  click('Words with clues');
  expect(dealt(2)).toBe('apple horse');
  click('2. manzana');
  expect([words(), screen.getByLabelText('Clue 1').value]).toEqual(['manzana caballo', 'apple']);
});

test('a list with Spanish letters offers Spanish', () => {
  open();
  paste('niño, año');
  expect(dealt(2)).toBe('nino ano');
  click('Switch to Spanish');
  expect(dealt(2)).toBe('niño año');
});

test('the games that were made here are kept by title, and a copy has no past', () => {
  const older = handedOut('cat dog hen');
  type(document.querySelector('.publishing input'), 'Class 4B');
  paste('fox');
  click('Make another game');
  today += 2;
  open();
  click('Make a copy: Class 4B');
  expect(dealt(4)).toBe('- - cat dog');
  openEarlier(older);
  expect([dealt(4), document.body.textContent]).toEqual([
    'cat dog hen fox',
    expect.stringContaining('has a newer version'),
  ]);
  click('Remove: Class 4B (copy)');
  fireEvent.click(document.querySelector('dialog .primary'));
  click('Back to the form');
  expect(document.querySelector('.publishing input').value).toBe('Class 4B (copy)');
});

test('a table of 3,650 rows shows a page of them, from today’s', () => {
  const word = (at) =>
    [...at.toString(26).padStart(4, '0')]
      .map((one) => String.fromCharCode(97 + Number.parseInt(one, 26)))
      .join('');
  reopen(handedOut(Array.from({ length: 3650 }, (_, at) => word(at)).join('\n')), 120);
  expect([
    all('.word-row').length,
    document.querySelector('[aria-current=date] input').value,
  ]).toEqual([50, word(120)]);
});

function openEarlier(link) {
  click('Edit an earlier');
  type(document.querySelector('.other-forms textarea'), link);
  fireEvent.submit(document.querySelector('.other-forms form'));
}

test('a second tab takes over the first one’s edits, and does not overwrite them', () => {
  open();
  paste('cat dog hen');
  const stale = page;
  handedOut('bee');
  stale.noticeOtherTabs();
  stale.change({ title: 'Class 4B' });
  today += 2;
  open();
  expect(dealt(4)).toBe('cat dog hen bee');
});

test('a link that was handed out elsewhere outranks a later draft that does not know of it', () => {
  const first = handedOut('cat dog hen fox');
  const atSchool = { ...localStorage };
  reopen(first, 1);
  click('Remove dog');
  const second = handOut();
  clearBrowser();
  for (const [key, text] of Object.entries(atSchool)) localStorage.setItem(key, text);
  today += 2;
  open();
  paste('ant');
  openEarlier(second);
  expect(dealt(3)).toBe('cat hen fox');
});

test('a page that stood open overnight records the link that it gives', () => {
  open();
  paste('cat dog hen');
  today += 1;
  act(page.noticeNewDay);
  const link = handOut();
  today += 1;
  open();
  expect([wordsFrom(link, MONDAY, 3).join(' '), dealt(3)]).toEqual(['- cat dog', '- cat dog']);
});

test('a list that was only tried out can start again', () => {
  reopen(handedOut('cat dog hen', 'End with the list'), 3);
  for (const name of ['Start again', 'Drop the past']) click(name);
  expect(dealt(6)).toBe('- - - cat dog hen');
});

test('a link for practice has a past only if the list had one', () => {
  reopen(handedOut('cat dog hen', 'Any order'), 2);
  click('A word a day');
  expect(dealt(3)).toBe('- - cat');
  reopen(handOut(), 1);
  click('Any order');
  reopen(handOut(), 0);
  for (const name of ['A word a day', 'Remove cat']) click(name);
  expect(dealt(4)).toBe('- - cat dog');
});

test('a word that is in the list twice is dealt twice before added words', () => {
  reopen(handedOut('cat dog hen cat dog'), 3);
  paste('owl');
  expect(dealt(6)).toBe('cat dog hen cat dog owl');
});

test('a form of version 1 with columns asks for its link, since it was read otherwise then', () => {
  const design = { ...first.form.design, fields: { list: 'Generous\tkind, giving' } };
  localStorage.setItem('tilebreak-embed-form.1', JSON.stringify({ design, published: design }));
  open();
  expect([words(), document.body.textContent]).toEqual([
    'Generous',
    expect.stringContaining('open the link or snippet that you gave'),
  ]);
});

test('an edit that has not been handed out says so, and can be dropped after a reload', () => {
  const link = handedOut('cat dog hen');
  click('Remove all');
  open();
  click('Go back to the list that they have');
  expect([output('game-link'), button('Go back to the list')]).toEqual([link, undefined]);
});

test('a list that is pasted again offers to leave out the words that are there', () => {
  reopen(handedOut('cat dog hen'), 1);
  paste('cat, dog, hen, fox');
  click('Leave those out');
  expect(dealt(5)).toBe('cat dog hen fox cat');
});

test('Undo outlasts a look at another kind of puzzle, and a first row takes the sample’s place', () => {
  open();
  click('Add a row');
  type(document.activeElement, 'otter');
  for (const name of ['Remove all', 'My word', 'My list', 'Undo']) click(name);
  expect(words()).toBe('otter');
});

test('a form of version 1 opens whole, with the past that it had handed out', () => {
  localStorage.setItem('tilebreak-embed-form.1', JSON.stringify(first.form));
  today += 1;
  open();
  click('Remove firework');
  expect(readGameLink(output('game-link')).attributes).toMatchObject({
    words: 'cat',
    clues: '{"cat":"It purrs"}',
    start: '2027-01-04',
    past: 'firework',
    controls: 'reveal settings stats',
  });
  expect(output('snippet')).toContain('storage-key="tilebreak-abcdefghijkl"');
});

test('a form, a kept game and a link of version 2 open whole', () => {
  for (const [key, value] of Object.entries(second.storage))
    localStorage.setItem(key, JSON.stringify(value));
  today += 3;
  open();
  expect(wordsFrom(second.link, MONDAY, 6).join(' ')).toBe('cat - dog hen dog hen');
  expect([dealt(6), button('Open: Spring')]).toEqual(['cat - dog hen dog hen', expect.anything()]);
});

test('no sequence of edits changes a past day’s word, or leaves a new word undealt', {
  timeout: 120_000,
}, () => {
  const fresh = (count) =>
    `word${[count / 26, count].map((one) => String.fromCharCode(97 + (one % 26))).join('')}`;
  const pick = (cell, at) => all(`[data-cell=${cell}]`)[at % all(`[data-cell=${cell}]`).length];
  const ACTIONS = [
    'paste',
    'paste',
    'edit',
    'up',
    'down',
    'remove',
    'Remove all',
    'Undo',
    'School days only',
    'End with the list',
    'Add a holiday',
    'start',
    'wait',
    'wait',
    'hand out',
    'reopen',
  ];
  const step = fc.tuple(fc.constantFrom(...ACTIONS), fc.nat(8));
  fc.assert(
    fc.property(fc.array(step, { minLength: 6, maxLength: 14 }), (steps) => {
      today = MONDAY;
      clearBrowser();
      let made = 0;
      let given = handedOut('cat dog hen');
      for (const [action, at] of steps) {
        const cell = pick(action === 'edit' ? 'word' : action.split(' ')[0], at);
        if (action === 'paste') paste(`${fresh(made++)}, ${fresh(made++)}`);
        else if (action === 'edit') cell && !cell.readOnly && type(cell, fresh(made++));
        else if (['up', 'down', 'remove'].includes(action)) cell && fireEvent.click(cell);
        else if (action === 'start')
          type(document.querySelector('[type=date]'), dateText(today + at - 4));
        else if (action === 'wait') {
          today += at;
          open();
        } else if (action === 'hand out') given = handOut() || given;
        else if (action === 'reopen') reopen(given, at);
        else click(action);

        const link = output('game-link');
        if (!link) continue;
        const past = wordsFrom(given, MONDAY - 4, today - MONDAY + 4);
        expect(wordsFrom(link, MONDAY - 4, past.length)).toEqual(past);
        const unplayed = words()
          .split(' ')
          .filter((word) => !past.includes(word));
        const coming = wordsFrom(link, today, 120).filter((word) => word !== '-');
        expect(coming).toEqual(expect.arrayContaining(unplayed));
      }
    }),
    { numRuns: 40 },
  );
});
