// The words by which the parts of a pasted list that are not its words are told.

const TITLES = 'words?|spellings?|vocab(?:ulary)?|list|terms?|answers?';
const CLUES = '(?:clue|hint|definition|meaning)s?';
const PARTS = 'week|unit|lesson|list|day|set|group|term|level|part|year|grade|page';

/** Alone on the first line, these are more likely a heading than a word to play. */
export const TITLE = new RegExp(`(?<!\\p{L})(?:${TITLES})(?!\\p{L})`, 'iu');
export const NUMBERED_PART = new RegExp(`^\\W*(?:${PARTS})\\s*#?\\d+`, 'iu');
/** The heading of a second column. */
export const CLUE_COLUMN = new RegExp(`^${CLUES}(?:\\t|$)`, 'iu');
export const CSV_HEADING = new RegExp(`^(?:${TITLES})\\s*[,;]\\s*${CLUES}$`, 'iu');
/** These stand before a single word that is to be played. */
export const BEFORE_A_WORD =
  /^(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|bonus|challenge|extra)$/i;
