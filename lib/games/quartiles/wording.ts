import type { Messages } from '../../messages/messages.ts';
import { ENGLISH } from '../../words/languages/english.ts';
import { wordProblemText } from '../../words/languages/wording.ts';
import type { EntryProblem } from './rules/creator.ts';
import type { Flaw } from './rules/fairness.ts';
import { EXPERT, PERFECT } from './rules/game.ts';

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

export function praiseText(messages: Messages, rank: number, gaveUp: boolean): string {
  const t = messages('quartilesResult').praise;
  if (rank === PERFECT) return t.perfect;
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
