import { AMERICAN, letterpressList, scowl } from './dictionaries.ts';
import { inflectionsOf } from './inflections.ts';
import { readReview } from './review.ts';

/** Reviewed lists, with those of their plurals and verb forms that a dictionary has. */
export function readWithForms(...names: string[]): Set<string> {
  const [real, known] = [letterpressList(), scowl(60, AMERICAN)];
  const innocent = readReview('innocent');
  const isForm = (form: string): boolean =>
    (real.has(form) || known.has(form)) && !innocent.has(form);
  return new Set(
    names
      .flatMap((name) => [...readReview(name)])
      .flatMap((word) => [word, ...inflectionsOf(word).filter(isForm)]),
  );
}

/** What no author may put in a puzzle. Shared links are checked against it, so it must not grow lightly. */
export const readOffensive = (): Set<string> => readWithForms('offensive', 'coarse');

/** What the games themselves never deal, require, hint at or suggest. */
export const readUnsuitable = (): Set<string> =>
  new Set([...readOffensive(), ...readReview('sensitive')]);
