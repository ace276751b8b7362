import type { Day } from '../../../calendar/day.ts';
import {
  type AttributeValues,
  type Design,
  puzzleOf,
  type SnippetRules,
} from '../../../embed/design.ts';
import { wordsIn } from '../../../embed/list-words.ts';
import { oneOf, type RawAttributes, readOptions } from '../../../embed/options.ts';
import { EMPTY_TABLE, isAsking, withRows } from '../../../embed/word-table.ts';
import { WORD_LENGTH } from '../../../guessing/game.ts';
import { hash } from '../../../hash.ts';
import { type CaptionProblem, captionProblem } from '../../../sharing/caption.ts';
import { languageOf } from '../../../words/languages/index.ts';
import type { WordProblem } from '../../../words/languages/typed.ts';
import { clueWithout } from './clue.ts';
import { challengeCode } from './link.ts';
import { planOf, spellingOf, tableOf } from './list-plan.ts';
import { OF_A_LIST, ownWordIn, ownWordProblem, progressName, readOwnWords } from './own-words.ts';
import { secretTextIn } from './samples.ts';
import { dateText, NO_WORD } from './schedule-options.ts';
import { WORD_LENGTHS } from './word-source.ts';

const secretOf = ({ fields }: Design): string =>
  ownWordIn(languageOf(fields.language), secretTextIn(fields));
const clueOf = (design: Design): string =>
  clueWithout(languageOf(design.fields.language), secretOf(design), design.fields.clue ?? '');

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
  const { listed, order, given } = planOf(design, today);
  const { days, ends, daysOff } = design.fields;
  const isDated = isDailyList(design) || !!given;
  const pastWords = new Set(order.past);
  // A word that has left the list keeps its clue on the days that had it.
  const clues = new Map([...(given?.clues ?? [])].filter(([word]) => pastWords.has(word)));
  for (const { plain } of listed) clues.delete(plain);
  for (const { plain, blanked } of listed) if (blanked) clues.set(plain, blanked);
  return {
    words: listed.map(spellingOf).join(' '),
    clues: clues.size > 0 && JSON.stringify(Object.fromEntries(clues)),
    start: isDated && dateText(order.start),
    past: order.past.length > 0 && order.past.map((word) => word ?? NO_WORD).join(' '),
    'next-word': order.next > 0 && String(order.next + 1),
    days: days || undefined,
    'days-off': daysOff || undefined,
    'no-repeat': isDated && !!ends && '',
    'list-id': design.id,
    revision: design.revision > 0 && String(design.revision),
  };
}

/** The attributes that say which word a list has on which day. */
const OF_DAYS = ['words', 'clues', 'language', ...OF_A_LIST];

const scheduleIn = (attributes: AttributeValues): Record<string, string> =>
  Object.fromEntries(
    OF_DAYS.flatMap((name) => {
      const value = attributes[name];
      return typeof value === 'string' ? [[name, value]] : [];
    }),
  );

function handedOut(design: Design, today: Day): Design {
  if (!isDailyList(design)) return design;
  const { rows, listed, order } = planOf(design, today);
  const attributes = scheduleIn(wordleSnippet.attributesOf(design, today));
  return {
    ...design,
    fields: { ...design.fields, start: dateText(order.start) },
    table: {
      rows: rows.map(({ key, word, clue }) => ({ key, word, clue })),
      nextKey: tableOf(design).nextKey,
      handedOut: { attributes, keys: listed.map(({ key }) => key) },
    },
  };
}

function ownDesignFrom(attributes: RawAttributes): ReturnType<SnippetRules['designFrom']> {
  const own = readOwnWords(attributes);
  const clueFor = (word: string): string => own.clues.get(word)?.replace(/\s+/g, ' ') ?? '';
  const [first = ''] = own.words;
  if (attributes.secret !== undefined)
    return { puzzle: 'secret', fields: { secret: first, clue: clueFor(first) } };
  const table = withRows(
    EMPTY_TABLE,
    own.words.map((word, at) => ({ word: own.spellings[at] ?? word, clue: clueFor(word) })),
  );
  const { mode } = readOptions(attributes);
  const hasDailies = mode === 'daily' || attributes.start;
  const given = { attributes: scheduleIn(attributes), keys: table.rows.map(({ key }) => key) };
  return {
    puzzle: 'list',
    // Without an id, a list's progress is kept under this hash.
    id: attributes['list-id'] || hash(progressName(own, attributes)).toString(36),
    revision: own.revision,
    table: hasDailies ? { ...table, handedOut: given } : table,
    fields: {
      ...((hasDailies || !mode) && { start: dateText(own.order.start) }),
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
  isFaulty(design, today) {
    if (puzzleOf(design) === 'ours') return hasLengthProblem(design);
    if (puzzleOf(design) === 'secret') return !!(secretProblemOf(design) ?? clueProblemOf(design));
    const { rows, faults } = planOf(design, today);
    const isWaiting = isAsking(tableOf(design)) || !!design.fields.typed?.trim();
    return isWaiting || faults.length > 0 || rows.some(({ problem }) => problem);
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
  handedOut,
  previewOf: (design, today) =>
    puzzleOf(design) === 'list' && planOf(design, today).dailies.schedule.firstDay > today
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
