import { jsonrepair } from 'jsonrepair';
import { ImportError } from './import-error.ts';

const MAX_MEGABYTES = 20;

/** To be called before the input is read. */
export function checkSize(bytes: number): void {
  if (bytes <= MAX_MEGABYTES * 1_000_000) return;
  throw new ImportError({ code: 'too-large', megabytes: MAX_MEGABYTES });
}

/** Whether an object starts at once, or after the quotes or the fence that it was copied in. */
export const looksLikeJson = (text: string): boolean =>
  /^(?:[^\w{]|\\[nrt]|json)*\{/.test(text.trimStart().slice(0, 100));

function isCutShort(text: string): boolean {
  const count = (bracket: string): number => text.length - text.replaceAll(bracket, '').length;
  return count('{') > count('}');
}

function parseOnce(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // A repair would complete it, and the figures that are missing would go unnoticed.
    if (isCutShort(text)) throw new ImportError({ code: 'cut-short' });
    try {
      // The library takes neither quotes around bare quotes, nor no-break spaces in text.
      return JSON.parse(
        jsonrepair(text.replace(/^\s*"(\{\s*".*)"\s*$/s, '$1').replaceAll('\u00a0', ' ')),
      );
    } catch {
      throw new ImportError({
        code: 'not-json',
        detail: error instanceof Error ? error.message : '',
      });
    }
  }
}

/** The JSON in text as people save or paste it. A console shows a stored one as a string. */
export function parseLooseJson(input: string): unknown {
  const value = parseOnce(input.trim().normalize());
  return typeof value === 'string' ? parseOnce(value) : value;
}

/** A whole number written as text: "12", " 12 ", "12.0", "1,234" or "1 234". Not "1.234". */
export function numberFrom(text: string): number | undefined {
  const plain = text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim()
    .replace(/\.00?$/, '');
  const isWhole = /^(?:\d{1,16}|\d{1,3}(?:[,' ’]\d{3}){1,5})$/.test(plain);
  return isWhole ? Number(plain.replace(/\D/g, '')) : undefined;
}
