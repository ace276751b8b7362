const isOne = (count: number): boolean => new Intl.PluralRules('en').select(count) === 'one';

/** Such as “1 hint” or “2,048 words”. */
export const countOf = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString()} ${isOne(count) ? one : many}`;

/** Such as “one, two, three”. */
export const commaList = (items: readonly string[]): string =>
  new Intl.ListFormat('en', { type: 'unit' }).format(items);
