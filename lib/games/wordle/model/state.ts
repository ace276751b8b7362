import { computed, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Row } from '../../../guessing/evaluate.ts';
import { WORD_LENGTH } from '../../../guessing/game.ts';
import type { PlayState } from '../../../guessing/model/state.ts';
import { createState } from '../../../guessing/model/state.ts';
import type { GuessingMove } from '../../../guessing/records/moves.ts';
import { ENGLISH } from '../../../languages/english.ts';
import type { Language } from '../../../languages/language.ts';
import type { AppModel } from '../../../models/app.ts';
import type { PerBoard } from '../../../models/daily/per-board.ts';
import { perBoard } from '../../../models/daily/per-board.ts';
import type { ChoicesOf } from '../../../models/settings.ts';
import { choiceOf, fixedAt } from '../../../models/settings.ts';
import type { MoveKind } from '../../../storage/moves.ts';
import type { WordleKinds } from '../records/kinds.ts';
import { EVASIVE_KINDS, kindsOf } from '../records/kinds.ts';
import { WORDLE_SETTINGS } from '../records/settings.ts';
import type { OwnWords } from '../rules/own-words.ts';
import { isStrictGame } from '../rules/strict.ts';
import type { Correction } from './own-words.ts';

/** What a widget can change about the game. */
export type WordleOptions = {
  /** The language of the words. */
  language?: Language;
  /** The word length, which the player then cannot choose. */
  length?: number;
  /** Hard mode is on, and the player cannot switch it off. */
  isAlwaysHard?: boolean;
  /** A site's own words, and where the games on them are kept. */
  own?: OwnWords & {
    kinds: WordleKinds;
    moves: MoveKind<GuessingMove>;
    correction: Signal<Correction | undefined>;
  };
  /** More to load with the words, before any guess is played. */
  beforePlay?(): Promise<void>;
};

/** What Wordle adds to the state of a guessing game. */
export type WordleExtras = {
  options: WordleOptions;
  kinds: WordleKinds;
  settings: Omit<ChoicesOf<typeof WORDLE_SETTINGS>, 'language'>;
  rows: ReadonlySignal<Row[]>;
  /** The rules for the next guess or, once the game is over, those that it was played by. */
  isHard: ReadonlySignal<boolean>;
  isStrict: ReadonlySignal<boolean>;
  /** The game was begun in strict mode, and no guess has gone against a clue. */
  wasStrict: ReadonlySignal<boolean>;
  strictMark: PerBoard<object>;
};

export type WordleState = PlayState & WordleExtras;

export function createWordleState(app: AppModel, options: WordleOptions): WordleState {
  const { own, language = ENGLISH } = options;
  const kinds = own?.kinds ?? kindsOf(language.tag);
  const fixedLength = options.length ?? (language.listedLengths.length === 1 && WORD_LENGTH);
  const length = fixedLength ? fixedAt(fixedLength) : choiceOf(app, WORDLE_SETTINGS.length);
  const hardMode = options.isAlwaysHard ? fixedAt(true) : choiceOf(app, WORDLE_SETTINGS.hardMode);

  const strictMode = choiceOf(app, WORDLE_SETTINGS.strictMode);
  const evasive = choiceOf(app, WORDLE_SETTINGS.evasive);

  const state = createState(app, {
    variant: computed(() => (evasive.current.value ? EVASIVE_KINDS.get(kinds) : undefined)),
    kinds,
    language,
    boardCount: 1,
    firstMode: 'unlimited',
    lengthToCome: ({ slot, day }) =>
      slot.value === 'unlimited' ? length.current.value : own?.wordOn(day.value).length,
  });
  const { game, slot, day, place } = state.board;
  const rows = computed(() => state.boards.value[0] ?? []);
  const strictMark = perBoard<object>(kinds.strictBoards, app.recordStore, place);

  const wasStrict = computed(() => {
    const mark =
      slot.value === 'daily'
        ? kinds.strictDays.readDay(app.recordStore.records.value, day.value)
        : strictMark.read();
    return !!game.value && isStrictGame(game.value, !!mark);
  });

  /** A rule can be taken up only before the first guess. */
  const isInForce = (isWanted: boolean, isKept = false): boolean =>
    state.isOver.value ? isKept : isWanted && (state.used.value === 0 || isKept);

  return {
    ...state,
    options,
    kinds,
    settings: { ...state.settings, length, hardMode, strictMode, evasive },
    rows,
    isHard: computed(() => isInForce(hardMode.current.value, game.value?.hard)),
    isStrict: computed(() =>
      isInForce(hardMode.current.value && strictMode.current.value, wasStrict.value),
    ),
    wasStrict,
    strictMark,
  };
}
