import { WORD_LENGTHS } from '../../lib/games/wordle/rules/word-source.ts';
import { AMERICAN, letterpressList, scowl } from './dictionaries.ts';
import { isAgentNoun, isCompared, isInflected } from './inflections.ts';
import { buildWords } from './recipe.ts';
import { readReview } from './review.ts';
import { readOffensive, readUnsuitable, readWithForms } from './unsuitable.ts';
import { readSenses } from './wordnet.ts';

/** Four tiles of four letters. */
const LONGEST = 16;
/** From this length, a word that WordNet defines is rarely mere word-game lore. */
const LONG = 8;

type Lists = Record<
  'words' | 'familiar' | 'british' | 'rare' | 'targets' | 'offensive' | 'offensiveTiles',
  string[]
>;

const sorted = (words: Iterable<string>): string[] =>
  [...new Set(words)].filter((word) => word.length > 1 && word.length <= LONGEST).sort();

/** The words that score in American spelling, and then those that only British spelling adds. */
function scoringWords(): [american: string[], british: string[]] {
  const [real, known, plain] = [letterpressList(), scowl(60, AMERICAN), scowl(35, AMERICAN)];
  const defined = readSenses();
  const unwanted = new Set([...readWithForms('offensive'), ...readReview('short')]);
  const isScoring = (word: string): boolean =>
    known.has(word) || (defined.has(word) && (word.length >= LONG || isAgentNoun(word, plain)));
  const american = new Set([...[...real].filter(isScoring), ...readWithForms('everyday')]);
  const british = [...scowl(60, ['british'])].filter(
    (word) => real.has(word) && !american.has(word),
  );
  const wanted = (words: Iterable<string>): string[] =>
    sorted(words).filter((word) => !unwanted.has(word));
  return [wanted(american), wanted(british)];
}

/** Uninflected long words that everyone knows. */
function targetsAmong(words: readonly string[]): string[] {
  const [real, known, plain] = [letterpressList(), scowl(60, AMERICAN), scowl(35, AMERICAN)];
  return words.filter(
    (word) =>
      /^.{9,13}$/.test(word) &&
      !/(ly|ness)$/.test(word) &&
      plain.has(word) &&
      real.has(word) &&
      !isInflected(word, known),
  );
}

export function buildQuartilesLists(): Lists {
  const [american, british] = scoringWords();
  const words = new Set([...american, ...british]);
  const neverRequired = new Set([
    ...readUnsuitable(),
    ...readWithForms('bonus', 'blocked-quartiles'),
  ]);
  const eligible = american.filter((word) => !neverRequired.has(word));
  const targets = targetsAmong(eligible);

  const [known, plain, commonest] = [scowl(60, AMERICAN), scowl(35, AMERICAN), scowl(20, AMERICAN)];
  // SCOWL grades SERER and RESTER with the words that they come from.
  const isStrained = (word: string): boolean =>
    !commonest.has(word) && (isCompared(word, known) || isAgentNoun(word, plain));
  const reviewed = new Set([
    ...readReview('familiar'),
    ...targets,
    ...WORD_LENGTHS.flatMap((length) => buildWords(length).answers),
  ]);

  const slurs = readWithForms('offensive');
  return {
    words: sorted(words),
    familiar: eligible.filter(
      (word) => reviewed.has(word) || (plain.has(word) && !isStrained(word)),
    ),
    british,
    rare: sorted(letterpressList()).filter((word) => !words.has(word) && !slurs.has(word)),
    targets,
    // A sensitive word that is too obscure to score is no reason to give a board up.
    offensive: sorted([
      ...readOffensive(),
      ...[...readUnsuitable()].filter((word) => words.has(word)),
    ]),
    offensiveTiles: sorted(readReview('blocked-tiles')),
  };
}
