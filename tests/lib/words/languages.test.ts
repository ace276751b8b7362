import { describe, expect, test } from 'vitest';
import { loadSchedule } from '../../../lib/games/wordle/rules/word-source.ts';
import { loadCoachWords } from '../../../lib/guessing/coach-words.ts';
import { createReviewer } from '../../../lib/guessing/solver/review.ts';
import { finish } from '../../../lib/steps.ts';
import { frontDecode, hasCodedWord } from '../../../lib/words/front-coding.ts';
import { languageOf } from '../../../lib/words/languages/index.ts';
import { LANGUAGE_TAGS } from '../../../lib/words/languages/tags.ts';
import { loadWordsIn } from '../../../lib/words/load.ts';
import {
  loadCodedUnsuitable,
  loadCodedWords,
  loadSpelling,
} from '../../../lib/words/word-lists.ts';
import { readDecisions } from '../../../scripts/words/languages/decisions.ts';
import { buildLanguageLists } from '../../../scripts/words/languages/recipe.ts';
import { buildRounds } from '../../../scripts/words/languages/rounds.ts';
import { digestOf, PUBLISHED_DAYS } from '../../support/published.ts';

/** Of the published days, and of them all. */
const DIGESTS = {
  es: [
    '91366ea314481ef14ff8b7fe1cd122283d39f6a780847fc7f8459c65c6e556ef',
    'c1c5d153b83cceb7368d6f7ead6850e00f3c8245350042efff52840e3c82cdea',
  ],
  fr: [
    'fc573034269fcf54f1c3ffcf7f78cb95d5f27aba1cafec3a5fec8768051caf1e',
    'd6be0821b79b587422c58741d76c8fa4738b864b6a91b0f0f9fe78962fbc3d39',
  ],
  de: [
    '844bbc1dcb2ec8ef1c5c837ac08803fd718359a21a25f6c3b197ec3a6705c12f',
    '9a16d0684742a81ebcbca16961b18739d56d22f539e3e8fca7b9d480cfc02904',
  ],
  pt: [
    'e0f0ceb18e3ab85ed8148990cf0113a7cd38d7aedba37a7161717e1380ba05c2',
    '4c13b9339f7522857c4db8ad9e76f8862e28109d010664ebd65b0c0ff5cb99a0',
  ],
  it: [
    'bc27fd63808986b9ca9ea2fe2e7ee4aaafdaa3d79000f43a21d44e98b09fbc92',
    '40b6de5f5dd257e2c75cd022de34255f3ae95f5b4e1a7aa5b3ffa6ffb38050f2',
  ],
  nl: [
    'd3dbbc8c3c56fb75d6978660375bc4f034c2bdee66ca1b2a9692fd9e1868638c',
    '88f51fbcf1a61a0a1828f20cf470bae61055a66bc4a7c30f5ebe2567b3d65c21',
  ],
};

const SAMPLES = {
  es: { forms: 'niños tengo buena ellos estan cinco ñoños', names: 'david jesus', coarse: 'putas' },
  fr: { forms: 'etait leurs belle elles avons seize oeufs', names: 'david maroc', coarse: 'merde' },
  de: { forms: 'nicht einem heißt äpfel ihnen sechs lässt', names: 'peter mayer', coarse: 'arsch' },
  pt: { forms: 'estao aulas velha voces atrai treze acoes', names: 'david egito', coarse: 'merda' },
  it: { forms: 'della siamo buona hanno farlo dieci occhi', names: 'paolo luigi', coarse: 'cazzo' },
  nl: { forms: 'heeft grote jaren welke ijsje negen ervan', names: 'david breda', coarse: 'neukt' },
};

describe.each(LANGUAGE_TAGS.filter((tag) => tag !== 'en'))('the words of %s', async (tag) => {
  const language = languageOf(tag);
  const { answers, guesses } = await loadWordsIn(language, 5);
  const decisions = readDecisions(language);
  const days = (await loadSchedule(tag)).match(/.{5}/g);
  const { forms, names, coarse } = SAMPLES[tag];
  const real = new Set(guesses);
  const isSecret = (word) => decisions.secrets.has(word);

  test('are sorted, and made of five of its letters', () => {
    const shape = new RegExp(`^[${language.alphabet}]{5}$`);
    expect(guesses.filter((word) => !shape.test(word))).toEqual([]);
    expect(guesses).toEqual([...real].sort());
    expect([...answers, ...days, ...decisions.guesses].filter((word) => !real.has(word))).toEqual(
      [],
    );
  });

  test('have over 1,000 secrets, which are exactly the reviewed ones', () => {
    expect(answers.length).toBeGreaterThan(1000);
    expect(answers).toEqual([...decisions.secrets.keys()].sort());
    expect([...decisions.rejected, ...decisions.unsuitable].filter(isSecret)).toEqual([]);
  });

  test('take everyday forms as guesses, and no names', async () => {
    const coded = await loadCodedWords(language, 5);
    const isWord = (word) => hasCodedWord(coded.guesses, word);
    expect(forms.split(' ').filter((word) => !isWord(word))).toEqual([]);
    expect(names.split(' ').filter(isWord)).toEqual([]);
  });

  test('have frozen dailies, in which a word returns only after all the others', () => {
    expect([days.slice(0, PUBLISHED_DAYS), days].map((some) => digestOf(some.join('')))).toEqual(
      DIGESTS[tag],
    );
    expect(buildRounds(days, answers, PUBLISHED_DAYS - 89)).toEqual(days);
    expect(new Set(days.slice(0, answers.length)).size).toBe(answers.length);
  });

  test('give the coach familiar words to suggest, and no unsuitable one', async () => {
    const unsuitable = frontDecode(await loadCodedUnsuitable(tag));
    expect(unsuitable).toEqual(decisions.unsuitable.toSorted());
    expect(unsuitable).toContain(coarse);
    const [usual, elsewhere, widest] = await Promise.all([
      loadCoachWords(answers[0], false, language),
      loadCoachWords(answers[0], true, language),
      loadCoachWords(coarse, false, language),
    ]);
    expect(usual).toEqual({
      answers,
      guesses: [...answers, ...decisions.familiar].sort(),
      isWidened: false,
    });
    expect(elsewhere.answers.length).toBeGreaterThan(answers.length);
    expect(widest.isWidened).toBe(true);
    const shown = new Set([...usual.guesses, ...elsewhere.answers, ...widest.answers]);
    expect(unsuitable.filter((word) => shown.has(word))).toEqual([]);
  });

  test('can be reviewed', async () => {
    const secret = answers.findLast((word) => /[^a-z]/.test(word)) ?? answers.at(-1);
    const review = createReviewer(await loadCoachWords(secret, false, language));
    const { turns, coachGame } = finish(
      review({ secret, guesses: [days[0], secret], hard: false }),
    );
    expect(turns[0].before).toBe(answers.length);
    expect(turns[1].evaluations).toEqual(Array(5).fill('correct'));
    expect(coachGame.at(-1).guess).toBe(secret);
  });
});

test.each([
  ['es', 'cañon', 'cañón'],
  ['es', 'sueño', 'sueño'],
  ['fr', 'coeur', 'cœur'],
  ['fr', 'eleve', 'élève'],
  ['de', 'püree', 'püree'],
  ['pt', 'orgao', 'órgão'],
  ['it', 'citta', 'città'],
  ['nl', 'naief', 'naïef'],
  ['en', 'naive', 'naive'],
])('the %s word %s is spelled %s', async (tag, word, spelling) => {
  expect(await loadSpelling(languageOf(tag), word)).toBe(spelling);
});

describe('the recipe', async () => {
  const spanish = languageOf('es');
  const roots = new Set(['árbol', 'nuevo', 'aprox', 'mar']);
  const build = (changes) =>
    buildLanguageLists(spanish, {
      dictionary: { roots, forms: new Set([...roots, 'niños']) },
      decisions: {
        secrets: new Map([['arbol', 'árbol']]),
        rejected: [],
        guesses: ['finde'],
        dropped: ['aprox'],
        familiar: [],
        unsuitable: [],
        ...changes,
      },
      zipfOf: () => 5,
      readDownTo: 3,
    });

  test('reports a candidate that nobody has read, and makes it no secret', () => {
    expect(build()).toMatchObject({
      words: { answers: ['arbol'], guesses: ['arbol', 'finde', 'niños', 'nuevo'] },
      coach: { familiar: ['arbol'] },
      unread: ['nuevo'],
    });
    expect(build({ rejected: ['nuevo'] }).unread).toEqual([]);
  });

  test('refuses to deal or suggest a word that is unsuitable or not real', () => {
    expect(() => build({ unsuitable: ['arbol'] })).toThrow('arbol');
    expect(() => build({ familiar: ['zzzzz'] })).toThrow('zzzzz');
  });
});
