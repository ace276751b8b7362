import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { AppModel } from '../../../models/app.ts';
import { type PerBoard, perBoard } from '../../../models/daily/per-board.ts';
import { type PlayedHere, trackPlayHere } from '../../../models/daily/played-here.ts';
import { type HeldSettings, holdSettings } from '../../../models/held-settings.ts';
import type { Cue } from '../../../models/host.ts';
import type { Choice } from '../../../models/settings.ts';
import { seededRandom, shuffled } from '../../../random.ts';
import { ENGLISH } from '../../../words/languages/english.ts';
import type { Language } from '../../../words/languages/language.ts';
import { quartiles } from '../index.ts';
import { lockQuartiles, quartilesDrafts } from '../records/device.ts';
import { type Arrangement, arrange } from '../rules/arrangement.ts';
import { isOver } from '../rules/game.ts';
import { TILE_COUNT } from '../rules/puzzle.ts';
import { EMPTY_TRAY, type Tray } from '../rules/tray.ts';
import { type Board, createBoard, type QuartilesOptions } from './board.ts';

/** The tray, and the order of the tiles on the board. */
export type Draft = Tray & { order: number[] };

/** The board on screen, as the records and the settings give it. */
export type QuartilesState = PlayedHere & {
  board: Board;
  language: Language;
  /** Whether found Quartiles are pinned at the top of the board. */
  isLocking: Choice<boolean>;
  held: HeldSettings;
  drafts: PerBoard<Draft & { touchedAt: number }>;
  draft: ReadonlySignal<Draft>;
  tray: ReadonlySignal<Tray>;
  arrangement: ReadonlySignal<Arrangement>;
  /** A new object each time, so that the same cue twice is two changes. */
  cue: Signal<{ name: Cue } | undefined>;
};

const EVERY_PLACE = Array.from({ length: TILE_COUNT }, (_, place) => place);

export function createState(app: AppModel, options: QuartilesOptions): QuartilesState {
  const { recordStore } = app;
  const board = createBoard(app, options);
  const { game } = board;
  const drafts = perBoard<Draft & { touchedAt: number }>(quartilesDrafts, recordStore, board);
  const held = holdSettings(app, quartiles.id, () => `${board.slot.value} ${board.number.value}`);
  const isLocking = held.choiceOf(lockQuartiles);
  const tiles = computed(() => game.value?.tiles.join() ?? '');
  const dealt = computed(() => shuffled(EVERY_PLACE, seededRandom(tiles.value)));
  const draft = computed((): Draft => drafts.read() ?? { ...EMPTY_TRAY, order: dealt.value });
  const tray = computed((): Tray => (game.value && !isOver(game.value) ? draft.value : EMPTY_TRAY));
  const arrangement = computed(() =>
    game.value
      ? arrange(draft.value.order, game.value, isLocking.current.value)
      : { pinned: [], loose: [] },
  );

  return {
    ...trackPlayHere(() => [board.number.value, game.value?.found.length, game.value?.gaveUp]),
    board,
    language: ENGLISH,
    isLocking,
    held,
    drafts,
    draft,
    tray,
    arrangement,
    cue: signal(undefined),
  };
}
