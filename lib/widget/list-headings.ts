import type { ListLine } from './list-lines.ts';
import { wordsIn } from './list-words.ts';

/** Alone on the first line, these are more likely a heading than a word to play. */
const TITLE =
  /(?<!\p{L})(?:words?|spellings?|vocab(?:ulary|ulario|ulaire|ulário|olario)?|list|terms?|answers?|palabras?|mots?|(?:lern)?wörter|wort|vokabeln|palavras?|parol[ae]|woord(?:en)?|list[ae]|lijst)(?!\p{L})/iu;
const NUMBERED_PART =
  /^\W*(?:week|unit|lesson|list|day|set|group|term|level|part|year|grade|semana|semaine|woche|settimana|unidade?|unité|unità|lección|leçon|lektion|lição|lezione|les)\s*#?\d/i;
const CLUE_COLUMN =
  /^(?:clue|hint|definition|meaning|pista|indice|hinweis|dica|indizio|aanwijzing|definición|définition|definição|definizione|bedeutung|betekenis)s?$/i;

/** Whether the start of a line names the words that follow it, as in “Week 2: cat, dog”. */
export function isLabel({ words, clue, isMarked }: ListLine): boolean {
  if (!clue || isMarked) return false;
  const count = wordsIn(clue).length;
  const isList = count > 1 && count === clue.split(/[,;]/).length;
  return NUMBERED_PART.test(words) || (TITLE.test(words) && (isList || /\s/.test(words)));
}

export function isHeading(lines: readonly ListLine[], index: number): boolean {
  const [one, next] = [lines[index], lines[index + 1]];
  if (!one || !next) return false;
  const { text, words, clue } = one;
  if (/^#+\s/.test(text) && !/^#+\s/.test(next.text)) return true;
  if (/[,;]/.test(clue)) return false;
  if (NUMBERED_PART.test(text)) return !clue || wordsIn(clue).length > 1 || !next.clue;
  if (text.endsWith(':') && !clue)
    return !one.isMarked && (/\s/.test(text) || !lines.some((other) => other.clue));
  if (index > 0 || (one.isMarked && next.isMarked)) return false;
  if (CLUE_COLUMN.test(clue) || (next.isMarked && !one.isMarked)) return true;
  return (
    TITLE.test(words) && !/[,;]/.test(words) && (!clue || text.includes('\t') || /\s/.test(words))
  );
}
