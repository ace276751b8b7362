import { grammarOf } from '../grammar.ts';

export const { number, formFor, countOf, commaList, quoted } = grammarOf('de', ['„', '“']);
