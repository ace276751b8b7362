import { describe, expect, test } from 'vitest';
import { loadSchedule as loadQuadSchedule } from '../../../lib/games/quad/rules/word-source.ts';
import { loadSchedule } from '../../../lib/games/wordle/rules/word-source.ts';
import { loadCoachWords } from '../../../lib/guessing/coach-words.ts';
import { createReviewer } from '../../../lib/guessing/solver/review.ts';
import { finish } from '../../../lib/steps.ts';
import { lookUpIn } from '../../../lib/words/definitions.ts';
import { frontDecode, hasCodedWord } from '../../../lib/words/front-coding.ts';
import { languageOf } from '../../../lib/words/languages/index.ts';
import { LANGUAGE_TAGS } from '../../../lib/words/languages/tags.ts';
import { plainWord } from '../../../lib/words/languages/typed.ts';
import { loadWordsIn } from '../../../lib/words/load.ts';
import { loadMeaningHintIn } from '../../../lib/words/meaning-hint.ts';
import {
  loadCodedUnsuitable,
  loadCodedWords,
  loadSpelling,
} from '../../../lib/words/word-lists.ts';
import { readDecisions } from '../../../scripts/words/languages/decisions.ts';
import { buildLanguageLists } from '../../../scripts/words/languages/recipe.ts';
import { buildRounds } from '../../../scripts/words/languages/rounds.ts';
import { readReviewText } from '../../../scripts/words/review.ts';
import { digestOf, PUBLISHED_DAYS } from '../../support/published.ts';

/** Of the published days, and of them all. */
const DIGESTS = {
  es: [
    '7968dc9d1b959acc4babd708ce68ae8800990720c6cb4f8244d4f53ed962b4ae',
    '773348bd7b9b05a0f734c7269c4c8fb1108750a25a17380795f34d9261815593',
  ],
  fr: [
    '9a02ef42e6318142e2e8f0a421d4dffa4d306c92b5a47895e5b635cf1ef53525',
    'dcc93ff7ba3f3929dc70bc5d4cc582e42f65b671d20bf3f91943cdcd505968e2',
  ],
  de: [
    '7ea23e635ef1ce73bdfce267d9a379ad74ee645bf8b378af8c3df65ad3818890',
    '1f2767d2b47941de2ea1ddfcd69c6841132ba7271efeaa2fdac0ad8aa9e96898',
  ],
  pt: [
    '49d4dbef0eae293f62f1cc1f2b752927475e6f0e96f620fd3ebca525456e3951',
    '4c9746dd90f64a6e8a1fbf03e99446c61be71b66ad07282351e827470fc3ffdd',
  ],
  it: [
    '56e422a5b1e6f729ecf32fdabd36521665b8881370528bb984bab2454d597ec9',
    '8e32026bdef2c99f8cac2b195faee12b308228b6decdb366c34035ef37a508c0',
  ],
  nl: [
    '684e54f1655a645f5d04fadb6b40483cb24dbd5977645f09fe6827719c1241eb',
    '8e3e8615662b2b7a9a163593ad4d7fc2d5170a55a986e09a9a5e9d610603dd4d',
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

  test('have 800 secrets or more, which are exactly the reviewed ones', () => {
    expect(answers.length).toBeGreaterThanOrEqual(800);
    expect(answers).toEqual([...decisions.secrets.keys()].sort());
    expect([...decisions.rejected, ...decisions.unsuitable].filter(isSecret)).toEqual([]);
  });

  test('take everyday forms as guesses, and no names', async () => {
    const coded = await loadCodedWords(language, 5);
    const isWord = (word) => hasCodedWord(coded.guesses, word);
    expect(forms.split(' ').filter((word) => !isWord(word))).toEqual([]);
    expect(names.split(' ').filter(isWord)).toEqual([]);
  });

  test('take each of 300 everyday words', () => {
    const sample = readReviewText(`${tag}/sample`).match(/\S+/g);
    expect(sample).toHaveLength(300);
    expect(sample.filter((word) => !real.has(plainWord(language, word)))).toEqual([]);
  });

  test('have a meaning for every word that is dealt, and a hint that does not hold it', async () => {
    const quad = (await loadQuadSchedule(tag)).match(/.{5}/g);
    for (const word of new Set([...answers, ...days, ...quad])) {
      const { senses, gloss } = await lookUpIn(tag, word);
      expect([word, senses.length, gloss.length > 0]).toEqual([word, 1, true]);
      const hint = await loadMeaningHintIn(language, word);
      const parts = hint.toLowerCase().match(/\p{L}+/gu);
      expect(parts.filter((part) => plainWord(language, part).includes(word))).toEqual([]);
    }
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

  test('judge a published word that has left the secrets as any other daily', async () => {
    const former = [...new Set(days)].filter((word) => !isSecret(word));
    expect(former.length).toBeGreaterThan(0);
    for (const word of former) {
      const words = await loadCoachWords(word, false, language);
      expect([
        word,
        words.isWidened,
        words.answers.includes(word),
        words.guesses.includes(word),
      ]).toEqual([word, false, true, true]);
    }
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
