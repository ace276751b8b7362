import { computed, type ReadonlySignal } from '@preact/signals';
import type { Row } from '../../../guessing/evaluate.ts';
import { isUnderway, WORD_LENGTH } from '../../../guessing/game.ts';
import { createState, type PlayState } from '../../../guessing/model/state.ts';
import type { AppModel } from '../../../models/app.ts';
import { type PerBoard, perBoard } from '../../../models/daily/per-board.ts';
import { holdSettings, keepRule } from '../../../models/held-settings.ts';
import { type Choice, type ChoicesOf, fixedAt } from '../../../models/settings.ts';
import type { Setting } from '../../../storage/kinds/settings.ts';
import { ENGLISH } from '../../../words/languages/english.ts';
import type { Language } from '../../../words/languages/language.ts';
import { wordle } from '../index.ts';
import { EVASIVE_KINDS, kindsOf, type WordleKinds } from '../records/kinds.ts';
import { WORDLE_SETTINGS } from '../records/settings.ts';
import { wasDailyBegunStrictly } from '../records/strict.ts';
import { isStrictGame } from '../rules/strict.ts';
import type { OwnList } from './own-words.ts';

/** What a widget can change about the game. */
export type WordleOptions = {
  /** The language of the words. */
  language?: Language;
  /** The word length, which the player then cannot choose. */
  length?: number;
  /** Hard mode is on, and the player cannot switch it off. */
  isAlwaysHard?: boolean;
  own?: OwnList;
  isInWidget?: boolean;
  /** The id of a teacher's list, whose players can hand in their days. */
  handsInTo?: string;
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
  const screen = holdSettings(app, `${wordle.id}-screen`);
  // A site's events promise a fixed word, and at most six guesses.
  const evasive = options.isInWidget ? fixedAt(false) : screen.choiceOf(WORDLE_SETTINGS.evasive);

  const state: PlayState = createState(app, {
    gameId: wordle.id,
    screen,
    variant: computed(() => (evasive.current.value ? EVASIVE_KINDS.get(kinds) : undefined)),
    kinds,
    language,
    boardCount: 1,
    firstMode: 'unlimited',
    lengthToCome: ({ slot, day }) =>
      slot.value === 'unlimited' ? length.current.value : own?.wordOn(day.value).length,
  });
  const { game, slot, day, place } = state.board;
  const { choiceOf } = state.held;
  // From the first guess on, the game has its length, and the setting is that of the next.
  const length = fixedLength
    ? fixedAt(fixedLength)
    : choiceOf(WORDLE_SETTINGS.length, () => !game.value);
  const rows = computed(() => state.boards.value[0] ?? []);
  const strictMark = perBoard<object>(kinds.strictBoards, app.recordStore, place);

  const wasStrict = computed(() => {
    if (!game.value) return false;
    const wasBegunSo =
      slot.value === 'daily'
        ? wasDailyBegunStrictly(kinds, app.recordStore.records.value, day.value, game.value)
        : !!strictMark.read();
    return isStrictGame(game.value, wasBegunSo);
  });

  // A widget has no other device, and its site may switch a rule off in the middle of a game.
  const ruleOf = (setting: Setting<boolean>, isKept: () => boolean): Choice<boolean> =>
    options.isInWidget
      ? choiceOf(setting)
      : keepRule(app, setting, choiceOf(setting), () => isUnderway(game.value) && isKept());
  const hardMode = options.isAlwaysHard
    ? fixedAt(true)
    : ruleOf(WORDLE_SETTINGS.hardMode, () => !!game.value?.hard);
  const strictMode = ruleOf(WORDLE_SETTINGS.strictMode, () => wasStrict.value);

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
