import { startOfDay } from '../../calendar/day.ts';
import type { LanguageTag } from '../../words/languages/tags.ts';
import { LANGUAGE_TAGS } from '../../words/languages/tags.ts';

// Words that mark a line or a cell of a pasted list as something other than a word to play.

/** Joins patterns as alternatives. Each list below has a line for English, and one for the other languages. */
const anyOf = (...lines: string[]): string => `(?:${lines.join('|')})`;

const TITLES = anyOf(
  'words?|spellings?|vocab(?:ulary)?|list|terms?|answers?',
  'palabras?|mots?|wort|(?:lern)?wörter|vokabeln?|palavras?|parol[ae]|woord(?:en)?|vocab[uo]l(?:[aá]rio|aire)|list[ae]|lijst|begriffe?|term(?:es?|os?|ine)|términos?|vocabol[oi]',
);
const CLUES = anyOf(
  '(?:clue|hint|definition|meaning|translation|description|explanation)s?',
  '(?:pista|piste|indice|dica)s?|hinweise?|indizio|aanwijzing|d[eé]fini(?:ción|tion|ção|zione|tie)|bedeutung|betekenis|significa[dt]o|signification|tradu(?:cción|ction|ção|zione)|übersetzung|vertaling|erklärung|beschreibung|explica(?:ción|tion|ção)|spiegazione|descri(?:pción|ção|zione)|uitleg|omschrijving',
);
const OTHER_COLUMNS = anyOf(
  'no\\.?|#|number|date|day|examples?|sentence|notes?|front|back|question',
  'n[º°.r]+|n[uú]m[eé]ro|nummer|fecha|dat(?:um|a)|ejemplo|exempl[eo]|beispiel|esempio|voorbeeld|frase|phrase|satz|zin|pregunta|pergunta|frage|domanda|vraag|antwo(?:rt|ord)|res?puesta|resposta|risposta|réponse',
);
const PARTS = anyOf(
  'week|unit|lesson|list|day|set|group|term|level|part|year|grade|page',
  'semana|semaine|woche|settimana|unidade?|unit[éà]|lección|leçon|lektion|lição|lezione|les|d[ií]a|jour|tag|giorno|dag',
);

/** Alone on the first line, these are more likely a heading than a word to play. */
export const TITLE = new RegExp(`(?<!\\p{L})${TITLES}(?!\\p{L})`, 'iu');

export const NUMBERED_PART = new RegExp(`^\\W*${PARTS}\\s*#?\\d+`, 'iu');

/** These name the words after them, as in “Nouns: cat, dog”. */
export const WORD_CLASS = new RegExp(
  `^${anyOf('nouns|verbs|adjectives|adverbs', 'su[b]?stantivos|sostantivi|substantive|noms|nomen|nomi|verb(?:os|es|en|i)|adjetivos|adjectifs|adjektive|aggettivi|werkwoorden')}$`,
  'i',
);

/** These stand before one more word that is to be played. */
export const BONUS = /^(?:bonus|challenge|extra)$/i;

export const ARTICLE = new RegExp(
  `^${anyOf('the|an?|to', 'el|l[aeo]s?|un[aeo]?|des|der|die|das|eine?|[oa]s?|uma?|il|gli|i|de|het|een')}$`,
  'i',
);

/** The endings that a vocabulary list writes after a word, as in “bonito/a” and “acteur/trice”. */
export const ENDING = anyOf('[aoe]s?|[sn]|en|[nlsvrt][ae]|in|trice|euse|[eè]re');

const inEachLanguage = (namesIn: (tag: LanguageTag) => string[]): Set<string> =>
  new Set(LANGUAGE_TAGS.flatMap(namesIn).map((name) => name.toLowerCase()));

const WEEKDAYS = inEachLanguage((tag) =>
  Array.from({ length: 7 }, (_, day) =>
    new Date(startOfDay(day)).toLocaleDateString(tag, { weekday: 'long' }),
  ).flatMap((name) => [name, name.replace('-feira', '')]),
);

const LANGUAGE_NAMES = inEachLanguage((tag) =>
  LANGUAGE_TAGS.map((other) => new Intl.DisplayNames(tag, { type: 'language' }).of(other) ?? other),
);

export const isWeekday = (text: string): boolean => WEEKDAYS.has(text.toLowerCase());

const COLUMN_NAMES = {
  word: new RegExp(`^(?:\\p{L}+ )?${TITLES}$`, 'iu'),
  clue: new RegExp(`^${CLUES}$`, 'iu'),
  other: new RegExp(`^${OTHER_COLUMNS}$`, 'iu'),
};

/** What a cell says that its column holds, if it reads as a header's. */
export function columnNamed(cell: string): 'word' | 'clue' | 'language' | 'other' | undefined {
  if (LANGUAGE_NAMES.has(cell.toLowerCase())) return 'language';
  return (['word', 'clue', 'other'] as const).find((name) => COLUMN_NAMES[name].test(cell));
}
