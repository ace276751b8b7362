import { describe, expect, test } from 'vitest';
import { dayOfDate } from '../../../lib/calendar/day.ts';
import { blankDesign, controlsOf, withControls } from '../../../lib/embed/design.ts';
import { gameLink, readGameLink } from '../../../lib/embed/game-link.ts';
import { designOf, markupOf } from '../../../lib/embed/markup.ts';
import { frameOf, snippetOf } from '../../../lib/embed/snippet.ts';
import { quartilesSnippet } from '../../../lib/games/quartiles/rules/snippet.ts';
import { planOf } from '../../../lib/games/wordle/rules/list-plan.ts';
import { readOwnWords } from '../../../lib/games/wordle/rules/own-words.ts';
import { wordleSnippet } from '../../../lib/games/wordle/rules/snippet.ts';
import { seededRandom } from '../../../lib/random.ts';
import { LANGUAGE_TAGS } from '../../../lib/words/languages/tags.ts';
import frozen from '../../fixtures/embed-1.json';
import { listOf } from '../../support/lists.ts';

const TODAY = dayOfDate(2027, 1, 6);
const attributesOf = (design) => markupOf(wordleSnippet, design, TODAY).attributes;

test('a list with no date starts today, and keeps its progress wherever it is pasted', () => {
  expect(attributesOf(listOf({ list: 'cat: A pet\nplanet' }))).toEqual({
    words: 'cat planet',
    clues: '{"cat":"A pet"}',
    start: '2027-01-06',
    'list-id': 'abc',
    'storage-key': 'tilebreak-abc',
  });
});

test('New Game is off for a daily list, whether Hints was switched off before or after', () => {
  const hintsOff = (design) =>
    withControls(
      wordleSnippet,
      design,
      controlsOf(wordleSnippet, design).filter((one) => one !== 'hints'),
    );
  const toList = (design) => ({ ...design, puzzles: { 'wordle-game': 'list' } });
  const blank = blankDesign('abc', 'wordle-game');
  for (const design of [hintsOff(toList(blank)), toList(hintsOff(blank))])
    expect(attributesOf(design).controls).toBe('reveal settings stats');
});

test('a list keeps its spelling for the result, and is played in the language’s letters', () => {
  const own = readOwnWords(
    attributesOf(listOf({ list: 'Papá\nniño\nwell-known', language: 'es' })),
  );
  expect(own.words).toEqual(['papa', 'niño', 'wellknown']);
  expect(own.words.map(own.spellingOf)).toEqual(['papá', 'niño', 'well-known']);
});

test.each(LANGUAGE_TAGS)('the sample list in %s has no fault', (language) => {
  expect(wordleSnippet.isFaulty(listOf({ language }), TODAY)).toBe(false);
});

test('a clue does not give its word away', () => {
  expect(attributesOf(listOf({ list: 'cat - The Cat caught a cat.' })).clues).toBe(
    '{"cat":"The ___ caught a ___."}',
  );
});

test('nor does the clue of a single word', () => {
  const design = {
    ...listOf({ secret: 'volcano', clue: 'A volcano erupts, as Volcanoes do' }),
    puzzles: { 'wordle-game': 'secret' },
  };
  expect(readOwnWords(attributesOf(design)).clues.get('volcano')).toBe('A ___ erupts, as ___ do');
});

test('every problem of a list is found at once', () => {
  const list = `at\ncat: One\nc4t\ncat: Two\ndog: ${'x'.repeat(141)}\nextraordinary`;
  expect(planOf(listOf({ list }), TODAY).rows.map(({ problem }) => problem?.code)).toEqual([
    'wrong-length',
    undefined,
    'not-a-letter',
    'second-clue',
    'long-clue',
    'wrong-length',
  ]);
  expect(planOf(listOf({ list: 'cat\n'.repeat(50_001) }), TODAY).faults).toEqual(['too-many']);
});

test.each([
  [
    wordleSnippet,
    attributesOf(
      listOf({ list: '1. words: A: b\n2. cat', days: 'mon wed', ends: 'on', hardMode: 'on' }),
    ),
  ],
  [wordleSnippet, { secret: frozen.secretCode, theme: 'dark', controls: '', 'no-storage': '' }],
  [
    wordleSnippet,
    { words: 'cat dog', 'days-off': '2027-01-01 2027-02-15/2027-02-19', 'list-id': 'a' },
  ],
  [wordleSnippet, { words: 'cat dog hen', start: '2026-11-02', days: 'mon tue', 'list-id': 'a' }],
  [
    wordleSnippet,
    {
      words: 'dog hen',
      start: '2027-01-01',
      past: 'cat - dog',
      'next-word': '2',
      'list-id': 'a',
      revision: '7',
      'share-title': '4B',
    },
  ],
  [wordleSnippet, { mode: 'unlimited', length: '7', id: 'game' }],
  [quartilesSnippet, { words: 'vocabulary astronaut satellite supernova meteorite' }],
])('an element that is opened for editing comes out the same, case %#', (rules, attributes) => {
  const markup = { tag: rules.tag, attributes, styles: { height: '500px' } };
  expect(markupOf(rules, designOf(rules, markup, 'spare'), TODAY)).toEqual(markup);
});

test('what an owner types stays text in the snippet and the iframe', () => {
  const attributes = { secret: '"><b>&', clues: '{"cat":"\'><b>"}' };
  expect(snippetOf({ tag: 'wordle-game', attributes, styles: {} }, 'tilebreak.js')).toContain(
    `<wordle-game secret="&#34;&#62;&#60;b&#62;&#38;" clues='{"cat":"&#39;&#62;&#60;b&#62;"}'></wordle-game>`,
  );
  expect(frameOf('game.html', '"><b>')).toContain('title="&#34;&#62;&#60;b&#62;"');
});

describe('a game’s link', () => {
  const { link, game } = frozen;
  const random = seededRandom(1);
  const letters = (length) =>
    Array.from({ length }, () => String.fromCharCode(97 + random() * 26)).join('');
  function linkWith(count) {
    const words = Array.from({ length: count }, () => letters(12));
    const clues = JSON.stringify(Object.fromEntries(words.map((word) => [word, letters(140)])));
    return gameLink('game.html', { ...game, attributes: { words: words.join(' '), clues } });
  }

  test.each([
    link,
    `Play: ${link}. Have fun`,
    link.replace(/.{60}/g, '$&\r\n'),
    frameOf(link, 'x'),
  ])('of version 1 opens as it was sent, case %#', (text) => {
    expect(readGameLink(text)).toEqual(game);
  });

  test.each([
    ['game.html', 'not-a-link'],
    [link.slice(0, -20), 'cut-short'],
    [link.replace(/(?<=g1\..{9})./, '-'), 'damaged'],
    [link.replace('#g1', '#g3'), 'newer'],
    [`#g1.${'a'.repeat(64_000)}.abcdefg`, 'too-long'],
  ])('that is not sound says why, case %#', (text, problem) => {
    expect(readGameLink(text)).toBe(problem);
  });

  test('holds a year of the longest words and clues, and is refused past its limit', () => {
    expect(readGameLink(linkWith(366)).attributes.words.split(' ')).toHaveLength(366);
    expect(linkWith(800)).toBeUndefined();
  });

  test('shows no word, and carries no storage key or style that is not a colour', () => {
    const made = gameLink('game.html', {
      ...game,
      attributes: { ...game.attributes, 'storage-key': 'tilebreak' },
      styles: { ...game.styles, '--tilebreak-background': 'url(a.png)' },
    });
    expect(made).not.toMatch(/planet/i);
    expect(readGameLink(made)).toEqual(game);
  });
});
