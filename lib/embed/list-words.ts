/** Punctuation, bullets and emoji. Word's bullets are private-use characters. */
const MARK = String.raw`[\p{P}\p{So}\p{Sk}\p{Co}]`;
/** A number counts as a marker only with a mark after it, so that 4EVER is refused and not read as EVER. */
const BEFORE = new RegExp(String.raw`^(?:${MARK}|[>+=→∙−]|\d+(?=${MARK}|$)|[a-z]\))+`, 'iu');
const AFTER = new RegExp(`(?<!${MARK})${MARK}+$`, 'u');
/** Markers that are letters: a. b. c., Roman numerals, and Word's hollow bullet. */
const LETTERED = /^\(?(?:[a-z]|[ivx]{2,4})[.)]$|^o$/i;

/** Text without the characters that nobody can see. */
export const visibleText = (text: string): string =>
  text.replace(/(?!\s)[\p{Default_Ignorable_Code_Point}\p{Cc}]/gu, '');

/** A piece of a list without its number, bullet and closing punctuation. It is empty if that was all. */
export function bareWord(piece: string): string {
  // Most words are bare already, and a list can have 50,000.
  if (/^[a-z]{2,}$/i.test(piece)) return piece;
  const plain = visibleText(piece)
    .normalize('NFKC')
    .replace(/\p{Pd}(?<![–—])/gu, '-');
  return LETTERED.test(plain) ? '' : plain.replace(BEFORE, '').replace(AFTER, '');
}

/** The words of a list, apart by white space, commas, semicolons or bullets. A JSON array reads the same. */
export const wordsIn = (text: string): string[] =>
  (text.match(/[^\s,;"“”[\]•|]+/g) ?? []).map(bareWord).filter(Boolean);
