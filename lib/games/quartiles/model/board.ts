import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { type Day, dayAt } from '../../../calendar/day.ts';
import type { Selected } from '../../../daily/device.ts';
import { hash } from '../../../hash.ts';
import type { AppModel } from '../../../models/app.ts';
import {
  type BoardSelection,
  followSelection,
  type OpeningRules,
  selectBoard,
  selectionEntry,
} from '../../../models/daily/selection.ts';
import { makeMove } from '../../../models/make-move.ts';
import type { Unstamped } from '../../../storage/moves.ts';
import type { Records } from '../../../storage/store.ts';
import {
  type Mode,
  type QuartilesSelection,
  quartilesDrafts,
  quartilesSelections,
} from '../records/device.ts';
import {
  dealtBoards,
  type KeptBoard,
  readQuartiles,
  savedGamesKey,
  type Target,
} from '../records/games.ts';
import { quartilesMoves } from '../records/index.ts';
import type { Deal, Move } from '../records/moves.ts';
import { bestRank } from '../records/results.ts';
import {
  type Game,
  isFinished,
  isOver,
  newGame,
  PERFECT,
  rankOf,
  withoutTiers,
} from '../rules/game.ts';
import type { OwnBoard } from '../rules/own-board.ts';
import type { Puzzle } from '../rules/puzzle.ts';
import { loadDaily, loadThemes } from '../rules/puzzle-files.ts';
import { makePuzzle } from './dealing.ts';
import { withTiers } from './tiers.ts';

/** Which Quartiles board this page shows. */
export type Board = BoardSelection<Omit<QuartilesSelection, keyof Selected>> & {
  slot: ReadonlySignal<Mode>;
  /** Tells the board from the others of its mode. */
  number: ReadonlySignal<number>;
  /** Missing while the board loads. */
  game: ReadonlySignal<Game | undefined>;
  /** Shows a board on every open page. Daily is today's unless a day is given. */
  show(mode: Mode, id?: string | Day): void;
  /** Saves words found, hints taken, or giving up. */
  advance(news: Partial<Pick<Game, 'found' | 'hints' | 'gaveUp'>>, alongside?: Records): void;
  dealUnlimited(): Promise<void>;
  /** An Unlimited board is being made, which can take seconds on a slow device. */
  isDealing: ReadonlySignal<boolean>;
  /** Deals a new Unlimited board. From another mode, it resumes an unfinished one instead. */
  newGame(): void;
  /** Replaces the practice board, and shows it. */
  dealPractice(puzzle: Puzzle): void;
};

/** What a widget can change about the game. */
export type QuartilesOptions = {
  /** The site's own board, which Unlimited then deals every time. */
  ownBoard?: OwnBoard;
};

async function loadPuzzle({ mode, id }: KeptBoard): Promise<Puzzle | undefined> {
  if (mode === 'daily') return loadDaily(Number(id));
  return mode === 'theme' ? (await loadThemes()).get(id) : undefined;
}

const QUARTILES_OPENING: OpeningRules<Omit<QuartilesSelection, keyof Selected>> = {
  outlastsItsDay: ({ mode }) => mode !== 'daily' && mode !== 'practice',
  lastPlayedAt: (_, records) => quartilesDrafts.read(records, 'daily')?.[0]?.touchedAt,
  firstBoard: (today, _last, _records, wanted = 'daily') => ({ mode: wanted, id: String(today) }),
};

export function createBoard(app: AppModel, { ownBoard }: QuartilesOptions): Board {
  const { clock, random, loader, recordStore } = app;
  const { records } = recordStore;
  const today = (): Day => dayAt(clock.now());
  const selection = followSelection(app, quartilesSelections, QUARTILES_OPENING);
  const { selected } = selection;
  const running = new AbortController();

  const roundOf = (mode: string): number => dealtBoards.read(records.value, mode)?.round ?? 0;
  function target(): Target {
    const { mode, id } = selected.value;
    return mode === 'unlimited' || mode === 'practice'
      ? { mode, round: roundOf(mode) }
      : { mode, id };
  }
  const number = computed(() => hash(Object.values(target()).join()));
  /** Set once the board's saved game, if it has one, has been read. */
  const loaded = signal<{ number: number; blank?: Game }>({ number: -1 });

  const shipped = signal<Puzzle>();

  const saved = computed(() => {
    const board = target();
    if ('round' in board) return readQuartiles(records.value, board);
    if (loaded.value.number !== number.value) return;
    return readQuartiles(records.value, board) ?? loaded.value.blank;
  });
  const [game, stopGrading] = withTiers(loader, saved, shipped);

  const show = (mode: Mode, id: string | Day = today()): void =>
    selectBoard(app, quartilesSelections, { mode, id: String(id) });

  const play = (move: Unstamped<Move>, alongside?: Records): void =>
    makeMove(app, quartilesMoves, move, alongside);

  function deal(board: Deal['board'], puzzle: Puzzle, alongside?: Records): void {
    const bonus = game.peek()?.bonus ?? [];
    play({ action: 'deal', board, game: newGame(puzzle), bonus }, alongside);
  }

  function saveProgress(changed: Game, alongside?: Records): void {
    const move = { board: target(), game: withoutTiers(changed), bonus: changed.bonus ?? [] };
    play({ action: 'progress', ...move }, alongside);
  }

  /** Words found under older tiers, or on two devices, can make a Perfect that no move has recorded. */
  function recordPerfect(board: KeptBoard): void {
    const current = game.peek();
    const isRecorded = (bestRank(records.peek(), board) ?? PERFECT) === PERFECT;
    if (current && rankOf(current) === PERFECT && !isRecorded) saveProgress(current);
  }

  const isDealing = signal(false);

  async function dealUnlimited(): Promise<void> {
    if (isDealing.peek()) return;
    isDealing.value = true;
    const dealt = dealtBoards.read(records.peek(), 'unlimited');
    const wanted = ownBoard ?? { seed: random(), recent: dealt?.recent };
    const puzzle = await makePuzzle(app, wanted, running.signal);
    deal({ mode: 'unlimited', round: dealt?.round ?? 0 }, puzzle);
    isDealing.value = false;
  }

  async function load(board: Target, wanted: number): Promise<void> {
    if ('round' in board) {
      if (board.round > 0) return;
      return board.mode === 'unlimited' ? dealUnlimited() : show('daily');
    }
    const [puzzle] = await Promise.all([
      loader.load(() => loadPuzzle(board)),
      recordStore.include(savedGamesKey(board)),
    ]);
    if (number.peek() !== wanted) return;
    // A reset can take the saved game away while it is on the board.
    const blank = readQuartiles(records.peek(), board) ?? puzzle;
    if (!blank) return show('daily');
    shipped.value = puzzle;
    loaded.value = { number: wanted, blank: newGame(blank) };
  }

  const stopLoading = number.subscribe((wanted) => {
    load(target(), wanted);
  });
  const stopRecording = game.subscribe(() => {
    const board = target();
    if ('id' in board) recordPerfect(board);
  });

  return {
    ...selection,
    slot: computed(() => selected.value.mode),
    number,
    game,
    show,
    advance(news, alongside) {
      const current = game.peek();
      if (!current || isOver(current)) return;
      const fresh: Game = { ...current, found: [], hints: [], ...news, days: [today(), today()] };
      saveProgress(fresh, { ...selection.claim(), ...alongside });
    },
    dealUnlimited,
    isDealing: computed(() => isDealing.value && selected.value.mode === 'unlimited'),
    newGame() {
      const wasInOtherMode = selected.peek().mode !== 'unlimited';
      if (wasInOtherMode) show('unlimited');
      // Its tiers may still be loading.
      const waiting = game.peek() ?? saved.peek();
      if (waiting && (!wasInOtherMode || isFinished(waiting))) dealUnlimited();
    },
    dealPractice(puzzle) {
      const mode = 'practice';
      // In one write: the board cannot be shown before it is dealt.
      const shown = selectionEntry(app, quartilesSelections, { mode, id: selected.peek().id });
      deal({ mode, round: roundOf(mode) }, puzzle, shown);
    },
    dispose() {
      for (const stop of [stopLoading, stopGrading, stopRecording]) stop();
      running.abort();
      selection.dispose();
    },
  };
}
