/**
 * The letter from a to z that a typed character stands for. Accents are dropped, and going through
 * upper case turns the Turkish dotless ı, the key marked I, into i.
 */
export function letterFrom(character: string): string | undefined {
  const plain = character.normalize('NFD').replace(/\p{M}/gu, '').toUpperCase();
  return /^[A-Z]$/.test(plain) ? plain.toLowerCase() : undefined;
}

/** The word in pasted text, less the spaces, quotes and punctuation that were copied with it. */
export function wordFrom(text: string): string | undefined {
  const core = /^[^\p{L}\p{N}]*([\p{L}\p{M}]+)[^\p{L}\p{N}]*$/u.exec(text.slice(0, 200))?.[1];
  const letters = [...(core ?? '').normalize('NFKC')].map(letterFrom);
  return core && letters.every(Boolean) ? letters.join('') : undefined;
}
