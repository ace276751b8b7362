// Words that mark a line of a pasted list as a title, a heading or a label, and not as a word to play.

/** Joins patterns as alternatives. Each list below has a line for English, and one for the other languages. */
const anyOf = (...lines: string[]): string => `(?:${lines.join('|')})`;

const TITLES = anyOf(
  'words?|spellings?|vocab(?:ulary)?|list|terms?|answers?',
  'palabras?|mots?|wort|(?:lern)?wörter|vokabeln|palavras?|parol[ae]|woord(?:en)?|vocab[uo]l(?:[aá]rio|aire)|list[ae]|lijst',
);
const CLUES = anyOf(
  '(?:clue|hint|definition|meaning)s?',
  '(?:pista|indice|dica)s?|hinweise?|indizio|aanwijzing|d[eé]fini(?:ción|tion|ção|zione|tie)|bedeutung|betekenis',
);
const PARTS = anyOf(
  'week|unit|lesson|list|day|set|group|term|level|part|year|grade|page',
  'semana|semaine|woche|settimana|unidade?|unit[éà]|lección|leçon|lektion|lição|lezione|les',
);

/** Alone on the first line, these are more likely a heading than a word to play. */
export const TITLE = new RegExp(`(?<!\\p{L})(?:${TITLES})(?!\\p{L})`, 'iu');
export const NUMBERED_PART = new RegExp(`^\\W*(?:${PARTS})\\s*#?\\d+`, 'iu');
/** The heading of a second column. */
export const CLUE_COLUMN = new RegExp(`^${CLUES}(?:\\t|$)`, 'iu');
/** These stand before a single word that is to be played. */
export const BEFORE_A_WORD =
  /^(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|bonus|challenge|extra)$/i;
