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

/** A whole number written as text: "12", " 12 ", "12.0", "1,234", "1.234" or "1 234". */
export function numberFrom(text: string): number | undefined {
  const plain = text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim()
    .replace(/\.00?$/, '');
  const isWhole = /^(?:\d{1,16}|\d{1,3}(?:[,.' ’]\d{3}){1,5})$/.test(plain);
  return isWhole ? Number(plain.replace(/\D/g, '')) : undefined;
}
