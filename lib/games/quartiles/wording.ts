import type { Messages } from '../../messages/messages.ts';
import { ENGLISH } from '../../words/languages/english.ts';
import { wordProblemText } from '../../words/languages/wording.ts';
import type { EntryProblem } from './rules/creator.ts';
import type { Flaw } from './rules/fairness.ts';
import type { Game } from './rules/game.ts';
import { countsOf, EXPERT, PERFECT, rankOf } from './rules/game.ts';
import { QUARTILES, quartilesOf, scoreOf } from './rules/puzzle.ts';

const RANKS = [
  'novice',
  'apprentice',
  'builder',
  'artisan',
  'wordsmith',
  'expert',
  'perfect',
] as const;
const LOWEST_PRAISED_RANK = 4;

/** Ranks count from 1, and a board with no word found has the first. */
export function rankName(messages: Messages, rank: number): string {
  const key = RANKS[Math.max(rank, 1) - 1];
  return key ? messages('quartilesBoard').ranks[key] : '';
}

export function praiseText(messages: Messages, game: Game): string {
  const [rank, { gaveUp }] = [rankOf(game), game];
  const t = messages('quartilesResult').praise;
  if (rank === PERFECT)
    return game.found.length < game.words.length ? messages('quartilesResult').perfect : t.perfect;
  if (rank === EXPERT) return gaveUp ? t.endedAtExpert : t.expert;
  return rank >= LOWEST_PRAISED_RANK ? t.good({ rank: rankName(messages, rank) }) : t.low;
}

/** Why a typed word cannot be one of a board's five. */
export function entryProblemText(messages: Messages, problem: EntryProblem): string {
  if (problem.code === 'repeated') return messages('quartilesCreator').repeated;
  if (problem.code === 'offensive') return messages('typedWord').offensive;
  return wordProblemText(messages, problem);
}

export function flawText(messages: Messages, flaw: Flaw): string {
  const t = messages('quartilesCreator').flaws;
  switch (flaw.code) {
    case 'repeated-tile':
      return t.repeatedTile({ letters: ENGLISH.display(flaw.letters) });
    case 'extra-quartile':
      return t.extraQuartile({ letters: ENGLISH.display(flaw.letters) });
    case 'two-spellings':
      return t.twoSpellings({ letters: ENGLISH.display(flaw.letters) });
    case 'offensive':
      return t.offensive;
    case 'offensive-tile':
      return t.offensiveTile;
    case 'short-of-expert':
      return t.shortOfExpert(flaw);
    case 'too-few-words':
      return t.tooFewWords(flaw);
    case 'too-many-words':
      return t.tooManyWords(flaw);
  }
}

/** Where a board stands, and its tiles in the order on screen, for a screen reader. */
export function standingText(messages: Messages, game: Game, order: readonly number[]): string {
  const t = messages('quartilesBoard');
  const [rank, points] = [rankName(messages, rankOf(game)), scoreOf(game.found, game.tiles)];
  const found = quartilesOf(game.tiles).filter((word) => game.found.includes(word)).length;
  const sentences = [
    messages('quartilesShare').score({ rank, points }),
    t.words(countsOf(game)),
    t.quartilesFound({ found, all: QUARTILES }),
    `${t.tiles}: ${order.map((place) => game.tiles[place]).join(', ')}`,
  ];
  return `${sentences.join('. ')}.`;
}
