/** The short words of a language's dictionary, as it spells them but in lower case. It has no names. */
export type Dictionary = {
  /** Every form that it accepts. */
  forms: ReadonlySet<string>;
  /** The forms that it lists words under. Some are inflected even so. */
  roots: ReadonlySet<string>;
};

/** A ligature makes a five-letter word one character shorter. */
export const isShort = (word: string): boolean => /^\p{Ll}{3,5}$/u.test(word);
