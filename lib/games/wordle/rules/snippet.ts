import type { Day } from '../../../calendar/day.ts';
import {
  type AttributeValues,
  type Design,
  puzzleOf,
  type SnippetRules,
} from '../../../embed/design.ts';
import { wordsIn } from '../../../embed/list-words.ts';
import { oneOf, type RawAttributes, readOptions } from '../../../embed/options.ts';
import { WORD_LENGTH } from '../../../guessing/game.ts';
import { hash } from '../../../hash.ts';
import { type CaptionProblem, captionProblem } from '../../../sharing/caption.ts';
import { languageOf } from '../../../words/languages/index.ts';
import type { WordProblem } from '../../../words/languages/typed.ts';
import { challengeCode } from './link.ts';
import { daysOffSince, listDesignOf, scheduleOf } from './list-design.ts';
import { ownWordIn, ownWordProblem, progressName, readOwnWords } from './own-words.ts';
import { secretTextIn } from './samples.ts';
import { dateText } from './schedule-options.ts';
import { WORD_LENGTHS } from './word-source.ts';

const secretOf = ({ fields }: Design): string =>
  ownWordIn(languageOf(fields.language), secretTextIn(fields));
const clueOf = ({ fields }: Design): string => fields.clue?.trim() ?? '';

export const secretProblemOf = (design: Design): WordProblem | undefined =>
  ownWordProblem(languageOf(design.fields.language), secretOf(design));
export const clueProblemOf = (design: Design): CaptionProblem | undefined =>
  captionProblem(clueOf(design));

/** Only English has words of several lengths. */
const lengthOf = ({ fields }: Design): string | undefined =>
  languageOf(fields.language).tag === 'en' ? fields.length || undefined : undefined;

/** The built-in Daily has one length. */
export const hasLengthProblem = (design: Design): boolean =>
  design.mode === 'daily' && !!lengthOf(design) && Number(lengthOf(design)) !== WORD_LENGTH;

/** A list that was opened with neither a date nor a mode stays so, until it is given one. */
const isUndated = ({ mode, fields }: Design): boolean =>
  !mode && !!fields.undated && fields.start === dateText(1);

const isDailyList = (design: Design): boolean =>
  puzzleOf(design) === 'list' && design.mode !== 'unlimited' && !isUndated(design);

function listAttributes(design: Design, today: Day): AttributeValues {
  const { rows, clues } = listDesignOf(design);
  const { start, days, ends, daysOff } = design.fields;
  return {
    words: rows.map(({ text }) => text.toLowerCase()).join(' '),
    clues: clues.size > 0 && JSON.stringify(Object.fromEntries(clues)),
    start: (!!ends || !isUndated(design)) && (start || dateText(today)),
    days: days || undefined,
    'days-off': daysOff || undefined,
    'no-repeat': !!ends && '',
    'list-id': design.id,
  };
}

function ownDesignFrom(attributes: RawAttributes): ReturnType<SnippetRules['designFrom']> {
  const own = readOwnWords(attributes);
  const clueFor = (word: string): string => own.clues.get(word)?.replace(/\s+/g, ' ') ?? '';
  const [first = ''] = own.words;
  if (attributes.secret !== undefined)
    return { puzzle: 'secret', fields: { secret: first, clue: clueFor(first) } };
  return {
    puzzle: 'list',
    // Without an id, a list's progress is kept under this hash.
    id: attributes['list-id'] || hash(progressName(own, attributes)).toString(36),
    fields: {
      // Numbered, so that no word is taken for a heading.
      list: own.words
        .map(
          (word, index) =>
            `${index + 1}. ${own.spellingOf(word)}${clueFor(word) && `\t${clueFor(word)}`}`,
        )
        .join('\n'),
      start: dateText(own.schedule.firstDay),
      days: wordsIn(attributes.days ?? '')
        .join(' ')
        .toLowerCase(),
      undated: attributes.start ? '' : 'on',
      daysOff: attributes['days-off'] ?? '',
      ends: 'no-repeat' in attributes ? 'on' : '',
    },
  };
}

export const wordleSnippet: SnippetRules = {
  tag: 'wordle-game',
  isSinglePuzzle: (design) => puzzleOf(design) === 'secret',
  isDailyList,
  isFaulty(design) {
    if (puzzleOf(design) === 'ours') return hasLengthProblem(design);
    if (puzzleOf(design) === 'secret') return !!(secretProblemOf(design) ?? clueProblemOf(design));
    const { rows, questions, faults } = listDesignOf(design);
    return questions.length + faults.length > 0 || rows.some(({ problem }) => problem);
  },
  attributesOf(design, today) {
    const [puzzle, { fields }] = [puzzleOf(design), design];
    const { tag } = languageOf(fields.language);
    return {
      // A code, so that the page's source does not show the word.
      secret:
        puzzle === 'secret' &&
        challengeCode({ language: tag, secret: secretOf(design), clue: clueOf(design) }),
      ...(puzzle === 'list' && listAttributes(design, today)),
      length: puzzle === 'ours' && lengthOf(design),
      language: tag !== 'en' && tag,
      'hard-mode': !!fields.hardMode && '',
    };
  },
  settledFields: (design, today) =>
    puzzleOf(design) === 'list' && !design.fields.start
      ? { ...design.fields, start: dateText(today) }
      : design.fields,
  asEditOf(published, design, today) {
    const daysOff = isDailyList(published) && daysOffSince(published, design, today);
    return daysOff ? { ...design, fields: { ...design.fields, daysOff } } : design;
  },
  previewOf: (design, today) =>
    puzzleOf(design) === 'list' && scheduleOf(design, today).firstDay > today
      ? { ...design, fields: { ...design.fields, start: dateText(today), days: '', daysOff: '' } }
      : undefined,
  designFrom(attributes) {
    const own =
      'secret' in attributes || 'words' in attributes
        ? ownDesignFrom(attributes)
        : {
            puzzle: 'ours',
            fields: { length: String(oneOf('length', WORD_LENGTHS, attributes.length) ?? '') },
          };
    return {
      ...own,
      fields: {
        ...own.fields,
        language: readOptions(attributes).language ?? '',
        hardMode: 'hard-mode' in attributes ? 'on' : '',
      },
    };
  },
};
