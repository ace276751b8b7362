import { grammarOf } from '../grammar.ts';

const grammar = grammarOf('en', ['“', '”']);

export const { commaList, quoted } = grammar;

export const countOf = (count: number, one: string, many = `${one}s`): string =>
  grammar.countOf(count, one, many);
