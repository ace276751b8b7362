import { computed, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Row } from '../../../guessing/evaluate.ts';
import { WORD_LENGTH } from '../../../guessing/game.ts';
import type { PlayState } from '../../../guessing/model/state.ts';
import { createState } from '../../../guessing/model/state.ts';
import type { GuessingMove } from '../../../guessing/records/moves.ts';
import { ENGLISH } from '../../../languages/english.ts';
import type { Language } from '../../../languages/language.ts';
import type { AppModel } from '../../../models/app.ts';
import type { ChoicesOf } from '../../../models/settings.ts';
import { choiceOf, fixedAt } from '../../../models/settings.ts';
import type { MoveKind } from '../../../storage/moves.ts';
import type { WordleKinds } from '../records/kinds.ts';
import { kindsOf } from '../records/kinds.ts';
import { WORDLE_SETTINGS } from '../records/settings.ts';
import type { OwnWords } from '../rules/own-words.ts';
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
  isHard: ReadonlySignal<boolean>;
};

export type WordleState = PlayState & WordleExtras;

export function createWordleState(app: AppModel, options: WordleOptions): WordleState {
  const { own, language = ENGLISH } = options;
  const kinds = own?.kinds ?? kindsOf(language.tag);
  const fixedLength = options.length ?? (language.listedLengths.length === 1 && WORD_LENGTH);
  const length = fixedLength ? fixedAt(fixedLength) : choiceOf(app, WORDLE_SETTINGS.length);
  const hardMode = options.isAlwaysHard ? fixedAt(true) : choiceOf(app, WORDLE_SETTINGS.hardMode);

  const state = createState(app, {
    kinds,
    language,
    boardCount: 1,
    firstMode: 'unlimited',
    lengthToCome: ({ slot, day }) =>
      slot.value === 'unlimited' ? length.current.value : own?.wordOn(day.value).length,
  });
  const { game } = state.board;

  return {
    ...state,
    options,
    kinds,
    settings: { ...state.settings, length, hardMode },
    rows: computed(() => state.boards.value[0] ?? []),
    isHard: computed(() =>
      state.isOver.value
        ? !!game.value?.hard
        : hardMode.current.value && (state.used.value === 0 || !!game.value?.hard),
    ),
  };
}
