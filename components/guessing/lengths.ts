export const lengthOptions = (lengths: readonly number[]): [number, string][] =>
  lengths.map((length) => [length, String(length)]);
