import type { Day } from '../../../calendar/day.ts';
import { secretsIn, WORD_LENGTH } from '../../../guessing/game.ts';
import { type Deck, draw } from '../../../guessing/word-picker.ts';
import { type WordSource, wordsOn } from '../../../guessing/word-source.ts';
import { frontDecode, hasCodedWord } from '../../../words/front-coding.ts';
import type { Language } from '../../../words/languages/language.ts';
import type { LanguageTag } from '../../../words/languages/tags.ts';
import { loadCodedWords } from '../../../words/word-lists.ts';

/** How many secrets a game has. */
export const BOARDS = 4;

/** The daily secrets from day 1, four a day, joined with nothing between them. */
export async function loadSchedule(tag: LanguageTag): Promise<string> {
  const file: { default: string } = await (tag === 'en'
    ? import('../../../../data/schedules/quad.json')
    : import(`../../../../data/languages/${tag}/quad.json`));
  return file.default;
}

/** The deck once four different words are drawn, which are its `last`. */
export function drawFour(words: readonly string[], { seed, last }: Deck): Deck {
  let deck = { seed, last: secretsIn(last).at(-1) ?? '' };
  const drawn: string[] = [];
  while (drawn.length < BOARDS) {
    deck = draw(words, deck);
    // A deck that has run out is shuffled again, and may start with a word just drawn.
    if (!drawn.includes(deck.last)) drawn.push(deck.last);
  }
  return { seed: deck.seed, last: drawn.join(' ') };
}

/** @param own A site's four words, which are then every game's secrets, and count as real. */
export async function loadQuadWords(language: Language, own?: string[]): Promise<WordSource> {
  const [{ answers, guesses }, schedule] = await Promise.all([
    loadCodedWords(language, WORD_LENGTH),
    own ? own.join('') : loadSchedule(language.tag),
  ]);
  return {
    isWord: (word) => !!own?.includes(word) || hasCodedWord(guesses, word),
    dailySecret: (day: Day) => wordsOn(schedule, day, BOARDS).join(' '),
    drawSecret: (deck) =>
      own ? { ...deck, last: own.join(' ') } : drawFour(frontDecode(answers), deck),
  };
}
