// @vitest-environment happy-dom

import { signal } from '@preact/signals';
import { screen } from '@testing-library/preact';
import { expect, test, vi } from 'vitest';
import { readBadge } from '../../lib/daily/badge.ts';
import { GAMES } from '../../lib/games/index.ts';
import { kindsOf } from '../../lib/games/wordle/records/kinds.ts';
import { challengeCode, challengeIn } from '../../lib/games/wordle/rules/link.ts';
import { loadWordSource } from '../../lib/games/wordle/rules/word-source.ts';
import { evaluate } from '../../lib/guessing/evaluate.ts';
import { EXAMPLES } from '../../lib/guessing/examples.ts';
import { readCode } from '../../lib/sharing/code.ts';
import { languageOf } from '../../lib/words/languages/index.ts';
import { LANGUAGE_TAGS } from '../../lib/words/languages/tags.ts';
import { loadWordsIn } from '../../lib/words/load.ts';
import { readCatalog } from '../../scripts/build/messages.ts';
import stored from '../fixtures/local-two-languages-1.json';
import { marks, setting } from '../support/games.ts';
import { chosenIn, registry } from '../support/registry.ts';
import {
  button,
  click,
  closeDialog,
  closePage,
  fill,
  guess,
  press,
  settle,
  show,
  textOf,
  toggle,
} from '../support/rendered.tsx';
import { createWorld, translationInto } from '../support/world.ts';

// 2026-03-10 is day 69.
const ES = readCatalog('es');
const WELCOMED = { 'flag.1.welcomed': true };
const NEW_TAB = { surface: 'newtab', isExtension: true };
const inSpanish = () => ({ translation: translationInto('es') });
const dailyIn = async (tag, day) => (await loadWordSource(languageOf(tag))).dailySecret(day);
const linkTo = (language, secret) => ({
  fragment: signal(challengeCode({ language, secret, clue: '' })),
});
const cards = () => [...document.querySelectorAll('.daily-card')].map((card) => card.textContent);
const settingsIn = async (world) =>
  Object.keys(await world.dump()).filter((key) => key.startsWith('setting'));
const nextDay = () => vi.setSystemTime(Date.now() + 86_400_000);

/** A streak that ended yesterday. */
const streakIn = (tag, length) =>
  Array.from({ length }, (_, ago) => 68 - ago).reduce(
    (all, day) => kindsOf(tag).results.entryWith(all, day, 'sAB'),
    {},
  );

test('a new player with a Spanish browser plays Spanish words, in Quad too', async () => {
  const page = await show(createWorld(), {}, inSpanish());
  await guess('señor');
  expect([page.wordle.language.tag, page.wordle.game.value.guesses]).toEqual(['es', ['señor']]);
  expect(textOf('.board-bar')).not.toContain('En español');
  await click('Quad');
  expect(page.wordle.language.tag).toBe('es');
});

test('the words follow the interface until they have been played, and then stay', async () => {
  const page = await show(createWorld());
  page.settings.language.set('de');
  await settle();
  expect(page.wordle.language.tag).toBe('de');
  await press('a');
  page.settings.language.set('fr');
  await settle();
  expect([page.wordle.language.tag, page.board()]).toEqual(['de', ['a']]);
});

test('someone who plays English in a Spanish browser keeps it, and the board says so', async () => {
  const page = await show(createWorld(streakIn('en', 3)), {}, inSpanish());
  expect([page.wordle.language.tag, textOf('.board-bar')]).toEqual([
    'en',
    expect.stringContaining('En inglés'),
  ]);
  await click('Quad');
  expect(page.wordle.language.tag).toBe('en');
});

test('a Spanish newcomer lives through three days, with an English challenge on the second', async () => {
  const world = createWorld();
  let page = await show(world, {}, inSpanish());
  await click(ES.guessingBoard.modes.daily);
  await guess(await dailyIn('es', 69));
  await closePage(page);

  nextDay();
  page = await show(world, linkTo('en', 'crane'), inSpanish());
  await settle();
  expect(textOf('.board-bar')).toMatch(/Desafío.*En inglés/);
  await click(ES.shell.stats);
  expect(textOf('dialog h2')).toContain('Español');
  await closeDialog();
  await guess('crane');
  expect(textOf('.result .primary')).toBe(ES.result.todays({ game: 'Wordle' }));
  // A result ignores Enter for its first second.
  const later = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 1100);
  await press('Enter');
  later.mockRestore();
  expect([page.wordle.language.tag, page.wordle.slot.value]).toEqual(['es', 'daily']);
  await guess(await dailyIn('es', 70));
  await closePage(page);

  nextDay();
  page = await show(world, NEW_TAB, inSpanish());
  expect(cards()).toEqual([
    expect.stringMatching(/^Wordle.* 2 /),
    expect.stringContaining('Quartiles'),
  ]);
  await guess(await dailyIn('es', 71));
  expect([page.stats('daily').streak, await settingsIn(world)]).toEqual([3, []]);
});

test('a player of English and German keeps both streaks in view for three days', async () => {
  const world = createWorld({ ...WELCOMED, ...streakIn('en', 12), ...streakIn('de', 4) });
  for (const day of [69, 70, 71]) {
    const page = await show(world, { ...NEW_TAB, ...(day === 70 && linkTo('de', 'könig')) });
    const [en, de] = [12, 4].map((length) => length + day - 69);
    expect(cards().slice(0, 2)).toEqual([
      expect.stringMatching(`In English .* ${en} day streak`),
      expect.stringMatching(`In German .* ${de} day streak`),
    ]);
    expect(await readBadge(world.store, registry, GAMES, day)).toBe('3');
    await click(/In German/);
    await guess(await dailyIn('de', day));
    await click('Wordle in English');
    await guess(await dailyIn('en', day));
    expect(await readBadge(world.store, registry, GAMES, day)).toBe('1');
    await closePage(page);
    nextDay();
  }
});

test('the popup, which has no cards, leads to a streak in the other language', async () => {
  const page = await show(
    createWorld({ ...WELCOMED, ...streakIn('en', 12), ...streakIn('de', 4) }),
  );
  expect(textOf('.status-line')).toContain('Your streak of 4 in German is waiting.');
  await click('Play today’s');
  expect([page.wordle.language.tag, page.wordle.slot.value]).toEqual(['de', 'daily']);
});

test('trying Spanish hides no card, leaves Quad alone, and can be switched off', async () => {
  const quad = { 'game-language.1.quad': { tag: 'en' } };
  const page = await show(createWorld({ ...WELCOMED, ...quad, ...streakIn('en', 12) }), NEW_TAB);
  await click(/Language of the words/);
  await click(/Español/);
  await click('Daily');
  await guess(await dailyIn('es', 69));
  expect(cards().map((card) => /In \w+|Quartiles/.exec(card)[0])).toEqual([
    'In English',
    'In Spanish',
    'Quartiles',
  ]);
  await click('Archive');
  expect(textOf('dialog h2')).toBe('Archive · Español');
  await closeDialog();
  await click('Settings');
  await toggle('Daily Wordle in Spanish');
  expect(cards()).toEqual([expect.stringMatching(/^Wordle #69 Ready.* 12 day/), expect.anything()]);
  await closeDialog();
  await click('Quad');
  expect(page.wordle.language.tag).toBe('en');
});

test('after a German daily, the next step is in German', async () => {
  const page = await show(createWorld({ ...WELCOMED, ...setting('wordLanguage', 'de') }));
  await click('Daily');
  await guess(await dailyIn('de', 69));
  await click('Play another');
  expect([page.wordle.language.tag, page.wordle.slot.value]).toEqual(['de', 'unlimited']);
});

test.each([
  ['New Game', 'unlimited'],
  ['Unlimited', 'unlimited'],
  ['Daily', 'daily'],
])(
  '%s leaves a challenge in another language, and the light bulb leads back',
  async (name, slot) => {
    const page = await show(createWorld(WELCOMED), linkTo('es', 'niños'));
    await guess('playa');
    await click(name);
    expect([page.wordle.language.tag, page.wordle.slot.value]).toEqual(['en', slot]);
    await click('Coach');
    await click('Back to your unfinished challenge (Spanish)');
    expect([page.wordle.language.tag, page.board()]).toEqual(['es', ['playa .....']]);
  },
);

test('on the next day such a challenge does not stand before the player’s own daily', async () => {
  const world = createWorld({ ...WELCOMED, ...streakIn('en', 2) });
  await closePage(await show(world, linkTo('es', 'niños')));
  nextDay();
  expect((await show(world)).wordle.language.tag).toBe('en');
});

test.each([
  ['es', 'negro', true],
  ['es', 'viola', true],
  ['de', 'rasse', true],
  ['de', 'fotze', false],
])('a challenge in %s of %s opens: %s', async (tag, word, opens) => {
  const page = await show(createWorld(WELCOMED), linkTo(tag, word));
  await settle();
  expect(page.wordle.challenge.value?.secret === word).toBe(opens);
});

test('the challenge form names its language, offers another, and starts afresh once sent', async () => {
  const copy = vi.fn(async () => {});
  await show(createWorld(WELCOMED), { copy });
  for (const name of ['Coach', 'Challenge a friend']) await click(name);
  expect(screen.getByLabelText('Language of the words').value).toBe('en');
  await fill('Word', 'niños');
  await fill('Clue', 'Small people');
  await click('Switch to Spanish');
  await click('Copy code');
  expect(challengeIn(readCode(GAMES, copy.mock.calls[0][0]))).toEqual({
    language: 'es',
    secret: 'niños',
    clue: 'Small people',
  });
  await closeDialog();
  for (const name of ['Coach', 'Challenge a friend']) await click(name);
  expect(['Word', 'Clue'].map((label) => screen.getByLabelText(label).value)).toEqual(['', '']);
});

test('a game from elsewhere is reviewed in the language that its form is set to', async () => {
  await show(createWorld({ ...WELCOMED, ...setting('wordLanguage', 'es') }));
  for (const name of ['Coach', 'Review a game played elsewhere']) await click(name);
  expect(screen.getByLabelText('Language of the words').value).toBe('es');
  await fill('Language of the words', 'en');
  await fill('Your guesses, in order', 'slate crony crown');
  await click('Review');
  expect(document.querySelector('.review .secret').lang).toBe('en');
});

test.each(LANGUAGE_TAGS)('help in %s has an example in its words, and its letters', async (tag) => {
  const { secret, mixed, doubled } = EXAMPLES[tag];
  const { guesses } = await loadWordsIn(languageOf(tag), 5);
  expect([secret, mixed, doubled].filter((word) => !guesses.includes(word))).toEqual([]);
  expect(new Set(evaluate(secret, mixed)).size).toBe(3);
  const colours = marks(evaluate(secret, doubled));
  const twice = doubled[colours.indexOf('Y')];
  expect([
    [...colours].sort().join(''),
    doubled.split(twice).length,
    secret.split(twice).length,
  ]).toEqual(['...GY', 3, 2]);

  const t = readCatalog(tag);
  await show(createWorld(WELCOMED), {}, { translation: translationInto(tag) });
  await click(t.guessingBoard.help);
  for (const text of [
    secret.toUpperCase(),
    doubled.toUpperCase(),
    t.guessingHelp.letters[tag],
    t.guessingHelp.byEar,
  ])
    expect(textOf('dialog')).toContain(text);
});

test('a pasted French stats screen counts for the language that is chosen', async () => {
  const world = createWorld(setting('wordLanguage', 'fr'));
  const page = await show(world);
  for (const name of ['Bring your streak', 'Paste']) await click(name);
  await fill(
    /The text of your stats/,
    '120 Parties, 95 Victoires (%), 7 Série actuelle, 30 Meilleure série',
  );
  await click('Preview');
  expect(textOf('dialog table')).toContain('Wordle in French, Daily: streak07');
  await fill('Counts for the words in', 'de');
  await click('Import');
  expect([textOf('.welcome'), textOf('dialog')]).toEqual([
    undefined,
    expect.stringContaining('Your streak of 7 days is here'),
  ]);
  await click('Play today’s daily');
  await guess(await dailyIn('de', 69));
  expect([page.wordle.language.tag, page.stats('daily').streak]).toEqual(['de', 8]);
  expect(Object.keys(await world.dump()).filter((key) => key.includes('baseline'))).toEqual([
    'wordle-de-baseline.1.other',
  ]);
});

test('a language whose words do not load says so, and the game on the board goes on', async () => {
  const page = await show(createWorld(WELCOMED));
  const views = await page.app.game.value.loadViews();
  vi.spyOn(views, 'prefetch').mockRejectedValueOnce(new Error('No connection'));
  await click(/Language of the words/);
  await click(/Español/);
  expect(textOf('dialog')).toContain('They need a connection the first time.');
  await closeDialog();
  await guess('zzzzz');
  expect([page.wordle.language.tag, page.board()]).toEqual(['en', ['zzzzz .....']]);
});

test('version 1 of a game’s language, and of an import in one, opens whole', async () => {
  const page = await show(createWorld(stored));
  expect([page.wordle.language.tag, page.wordle.challenge.value.secret]).toEqual(['en', 'crane']);
  await click('Daily');
  expect([page.wordle.language.tag, page.stats('daily').streak]).toEqual(['de', 7]);
  expect(chosenIn(stored)).toEqual(['wordle-de', 'quartiles']);
  expect(button(/Language of the words/).textContent).toBe('DE');
});

test('a language that is chosen in Wordle leaves a streak in Quad in view', async () => {
  const quad = { 'quad-en-results.1.2026': `${'AAA'.repeat(67)}sAB` };
  const page = await show(createWorld({ ...WELCOMED, ...quad }));
  for (const name of [/Language of the words/, /Deutsch/, 'Quad']) await click(name);
  expect(page.wordle.language.tag).toBe('en');
});

test('a newcomer who switches Wordle off has it off in the badge too', async () => {
  const world = createWorld();
  await show(world, NEW_TAB, inSpanish());
  await click(ES.shell.settings);
  await toggle(ES.settings.dailyOf({ game: 'Wordle' }));
  expect(await readBadge(world.store, registry, GAMES, 69)).toBe('1');
});

test('a challenge in another language stays over midnight, and not once it has been left', async () => {
  const world = createWorld({ ...WELCOMED, ...streakIn('en', 2) }, '2026-03-10T23:58');
  const first = await show(world, linkTo('de', 'könig'));
  await guess('blume');
  await closePage(first);
  vi.setSystemTime(Date.now() + 180_000);
  const page = await show(world);
  expect(page.board()).toEqual(['blume .....']);
  for (const name of ['Daily', /Language of the words/, /Deutsch/]) await click(name);
  expect([page.wordle.language.tag, page.wordle.slot.value]).toEqual(['de', 'daily']);
});

test('such a challenge does not let a setting from sync replace the game behind it', async () => {
  const world = createWorld(WELCOMED);
  const fragment = signal('');
  const page = await show(world, { fragment });
  await guess('zzzzz');
  await world.store.set(setting('evasive', true));
  fragment.value = linkTo('de', 'könig').fragment.value;
  for (const _ of [1, 2]) await settle();
  await click('Unlimited');
  expect(page.board()).toEqual(['zzzzz .....']);
});

test('a streak at stake in another language comes before a game that has none', async () => {
  await show(createWorld({ ...WELCOMED, ...streakIn('en', 12), ...streakIn('fr', 4) }));
  await click('Daily');
  await guess(await dailyIn('en', 69));
  expect(textOf('.result .primary')).toBe('Wordle in French');
});
