import { type Design, puzzleOf, type SnippetRules } from '../../../embed/design.ts';
import { readOptions } from '../../../embed/options.ts';
import { languageOf } from '../../../words/languages/index.ts';
import { checkOwnWords, type OwnWordsProblem, readOwnWords } from './own-words.ts';

const SAMPLE_WORDS = 'apple lemon mango peach';

export const ownTextOf = ({ fields }: Design): string => fields.four ?? SAMPLE_WORDS;

export const ownWordsOf = (design: Design): string[] | OwnWordsProblem =>
  checkOwnWords(languageOf(design.fields.language), ownTextOf(design));

const hasOwnWords = (design: Design): boolean => puzzleOf(design) === 'four';

export const quadSnippet: SnippetRules = {
  tag: 'quad-game',
  isSinglePuzzle: hasOwnWords,
  isFaulty: (design) => hasOwnWords(design) && !Array.isArray(ownWordsOf(design)),
  attributesOf(design) {
    const { tag } = languageOf(design.fields.language);
    const words = ownWordsOf(design);
    return {
      words: hasOwnWords(design) && Array.isArray(words) && words.join(' '),
      language: tag !== 'en' && tag,
    };
  },
  designFrom(attributes): ReturnType<SnippetRules['designFrom']> {
    const { language = '' } = readOptions(attributes);
    if (attributes.words === undefined) return { puzzle: 'ours', fields: { language } };
    const four = readOwnWords(languageOf(language), attributes.words).join(' ');
    return { puzzle: 'four', fields: { language, four } };
  },
};
