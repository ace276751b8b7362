import { AMERICAN, letterpressList, scowl } from './dictionaries.ts';
import { inflectionsOf, isAgentNoun, isInflected } from './inflections.ts';
import { readReview } from './review.ts';
import { readSenses } from './wordnet.ts';

/** Four tiles of four letters. */
const LONGEST = 16;
/** From this length, a word that WordNet defines is rarely mere word-game lore. */
const LONG = 8;

type Lists = Record<'words' | 'common' | 'targets' | 'offensive' | 'rare', string[]>;

export function buildQuartilesLists(): Lists {
  const real = letterpressList();
  const known = scowl(60, AMERICAN);
  const plain = scowl(35, AMERICAN);
  const defined = readSenses();
  const withForms = (words: Set<string>): string[] =>
    [...words].flatMap((word) => [
      word,
      ...inflectionsOf(word).filter((form) => real.has(form) || known.has(form)),
    ]);
  const sorted = (words: Iterable<string>): string[] =>
    [...new Set(words)].filter((word) => word.length > 1 && word.length <= LONGEST).sort();

  const innocent = readReview('innocent');
  const offensive = new Set(
    withForms(readReview('offensive')).filter((word) => !innocent.has(word)),
  );
  const short = readReview('short');
  const words = new Set(
    sorted([
      ...[...real].filter(
        (word) =>
          known.has(word) ||
          (defined.has(word) && (word.length >= LONG || isAgentNoun(word, plain))),
      ),
      ...withForms(readReview('everyday')),
    ]).filter((word) => !offensive.has(word) && !short.has(word)),
  );

  const blocked = readReview('blocked-quartiles');
  const common = sorted(plain).filter((word) => words.has(word));
  const isTarget = (word: string): boolean =>
    /^.{9,13}$/.test(word) &&
    !/(ly|ness)$/.test(word) &&
    !isInflected(word, known) &&
    !blocked.has(word) &&
    real.has(word);

  return {
    words: [...words],
    common,
    targets: common.filter(isTarget),
    offensive: sorted([
      ...offensive,
      ...withForms(readReview('coarse')).filter((word) => !innocent.has(word)),
    ]),
    rare: sorted(real).filter((word) => !words.has(word) && !offensive.has(word)),
  };
}
