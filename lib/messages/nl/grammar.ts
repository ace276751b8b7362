import { grammarOf } from '../grammar.ts';

export const { number, countOf, commaList, quoted } = grammarOf('nl', ['‘', '’']);
