import { grammarOf } from '../grammar.ts';

const grammar = grammarOf('pt', ['“', '”']);

export const { number, formFor, commaList, quoted } = grammar;

/** `Intl` takes zero for a singular, where people write “0 pontos”. */
export const countOf = (count: number, one: string, many: string): string =>
  grammar.countOf(count, count === 0 ? many : one, many);
