import { grammarOf } from '../grammar.ts';

export const { number, countOf, commaList, quoted } = grammarOf('fr', ['«\u00a0', '\u00a0»']);
