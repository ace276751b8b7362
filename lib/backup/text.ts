import { messageOf } from '../storage/store.ts';
import { ImportError } from './import-error.ts';

const MAX_MEGABYTES = 20;

/** To be called before the input is read. */
export function checkSize(bytes: number): void {
  if (bytes <= MAX_MEGABYTES * 1_000_000) return;
  throw new ImportError({ code: 'too-large', megabytes: MAX_MEGABYTES });
}

/** Undoes what mail, chat and word processors do to text. */
function tidy(text: string): string {
  return text
    .replace(/[\u200b-\u200f\ufeff]/g, '')
    .replace(/[“”„]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/\s/g, ' ')
    .trim();
}

/** A console shows a stored string in quotes, and may escape those inside. A chat adds a fence. */
function unwrap(text: string): string {
  const isWrapped = /^["'`]+(?:json)?\s*\{/.test(text.slice(0, 100));
  if (!isWrapped) return text;
  const inner = text.slice(
    text.indexOf('{'),
    text.endsWith(text.charAt(0)) ? text.lastIndexOf('}') + 1 : undefined,
  );
  const spaced = inner.replace(/\\[nrt]/g, ' ');
  return /^\{\s*\\"/.test(spaced) ? spaced.replaceAll('\\"', '"') : spaced;
}

function isCutShort(text: string): boolean {
  const count = (bracket: string): number => text.length - text.replaceAll(bracket, '').length;
  return text.startsWith('{') && count('{') > count('}');
}

function parseExactly(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text.trim());
    return typeof value === 'string' ? parseExactly(value) : value;
  } catch {
    return undefined;
  }
}

/** The JSON in text as people save or paste it. */
export function parseLooseJson(input: string): unknown {
  // Sound JSON is taken as it is: tidying could change a title in it.
  const exact = parseExactly(input) ?? parseExactly(unwrap(input.trim()));
  if (exact !== undefined) return exact;
  const text = unwrap(tidy(input));
  if (!text) throw new ImportError({ code: 'empty' });
  try {
    return JSON.parse(text);
  } catch (error) {
    if (isCutShort(text)) throw new ImportError({ code: 'cut-short' });
    const detail = text.startsWith('{') ? messageOf(error) : undefined;
    throw new ImportError({ code: 'not-json', detail });
  }
}

/** A whole number written as text: "12", " 12 ", "12.0", "1,234" or "1 234". Not "1.234". */
export function numberFrom(text: string): number | undefined {
  const plain = text
    .normalize('NFKC')
    .trim()
    .replace(/\.00?$/, '');
  const isWhole = /^(?:\d{1,16}|\d{1,3}(?:[,' ’]\d{3}){1,5})$/.test(plain);
  return isWhole ? Number(plain.replace(/\D/g, '')) : undefined;
}
