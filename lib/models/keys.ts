import type { Clock } from '../calendar/clock.ts';
import { dayAt } from '../calendar/day.ts';

/** A key or a paste that is meant for the game, and not for a field, a dialog or the browser. */
export type Press =
  | { key: string; code: string; repeat: boolean; followsDeadKey?: boolean }
  | { pasted: string }
  /** A key on the screen: a letter, Backspace or Enter. */
  | { tapped: string };

/** The `key` of Backspace with Ctrl, Alt or Cmd, which in a text field erases a word. */
export const ERASE_WORD = 'EraseWord';

/** What takes a page's presses. */
export type KeyListener = {
  /** Tells the board from every other. Missing where there is none. */
  board?: string;
  /** The page has not read what other pages have done meanwhile. */
  isOutdated?: boolean;
  /** It cannot check a guess yet. */
  isLoading?(): boolean;
  /** Returns whether it took the press. */
  take(press: Press): boolean;
  /** Calls back once each press so far has had its effect, if that is not always at once. */
  inTurn?(done: () => void): void;
  /** Forgets the presses that have had no effect yet. */
  dropInput?(): void;
};

/** Presses that have had no effect yet, when the first was made, and the board that they are for. */
export type UnplayedKeys = { presses: Press[]; at: number; board?: string };

/** A page that looks for the keys of others. */
export type Taker = {
  wants(keys: UnplayedKeys): boolean;
  /** Whether waiting for another page holds this one up. */
  canPlay(): boolean;
  take(keys: UnplayedKeys): void;
};

/** Where a page notes its unplayed keys, at once, for another page to play should it close. */
export type KeyLog = {
  /** What was typed before the app had started. */
  early: UnplayedKeys | undefined;
  /** The page was opened by a link, which leads away from the board that it starts on. */
  isLinked: boolean;
  write(keys: UnplayedKeys): void;
  /** Keeps keys that this page will not play now, for whichever page next shows their board. */
  setAside(keys: UnplayedKeys): void;
  /** Lets other pages go on. The keys that are left are then like any closed page's. */
  release(): void;
  /**
   * Waits for the pages that have earlier keys of this sort to play them, and takes over those of
   * pages that have closed, the latest first. Nothing if there are none.
   */
  takeOver(taker: Taker): Promise<void> | undefined;
};

/** Keeps each press, in order, until it has had its effect. */
export type KeyQueue = {
  /** Returns whether the press was taken, or is kept for a board that is still loading. */
  press(press: Press): boolean;
  listen(listener: KeyListener): () => void;
  /**
   * Notes the keys in this log from now on.
   *
   * @param refresh Reads the store again.
   */
  connect(log: KeyLog | undefined, refresh?: () => Promise<void>): void;
  /** Another page may have closed with keys unplayed. */
  lookForOthers(): void;
  /** The page or widget is going, perhaps for good. Its unplayed keys are left in the log. */
  leave(): void;
  /** The Back button has brought the page back. */
  resume(): void;
};

/** A press, and the board that it was typed at if that is known. */
type Typed = { press: Press; board?: string };

/** Whether a press is one to keep for a board that is still loading. */
const isTyping = (press: Press): boolean =>
  !('key' in press) || /^(\p{L}|Enter|Backspace|EraseWord)$/u.test(press.key);

export function createKeyQueue(clock: Clock): KeyQueue {
  /** Presses that a listener has accepted, but cannot play until its words have loaded. */
  const taken: (Typed & { to: KeyListener })[] = [];
  /** Presses that no listener has been given yet. */
  let held: Typed[] = [];
  let listener: KeyListener | undefined;
  let log: KeyLog | undefined;
  let refresh = async (): Promise<void> => {};
  let firstAt: number | undefined;
  let lookedFor: string | undefined;
  let isWaiting = false;
  let isAway = false;
  const openedOn = dayAt(clock.now());
  /**
   * What to do with another page's keys that were typed before it showed a board. They were meant
   * for the board that a page opens on, which is no longer known once a link or the player has
   * chosen another.
   */
  let boardless: 'take' | 'leave' | 'drop' = 'take';

  const boardOf = (typed: Typed | undefined): string | undefined => typed?.board ?? listener?.board;
  const pressesAt = (board: string | undefined, all: Typed[]): Press[] =>
    all.filter((one) => boardOf(one) === board).map(({ press }) => press);

  function note(): void {
    const all = [...taken, ...held];
    if (all.length === 0 && firstAt === undefined) return;
    firstAt ??= clock.now();
    const board = boardOf(all[0]);
    log?.write({ presses: pressesAt(board, all), at: firstAt, board });
    if (all.length > 0) return;
    firstAt = undefined;
    // Other pages wait until they can read what these keys did.
    refresh().then(() => firstAt === undefined && !isWaiting && log?.release());
  }

  function handOver(to: KeyListener, press: Press): boolean {
    const isTaken = to.take(press);
    if (!isTaken || !to.inTurn) return isTaken;
    const typed = { press, board: to.board, to };
    taken.push(typed);
    to.inTurn(() => {
      taken.splice(taken.indexOf(typed), 1);
      note();
    });
    return true;
  }

  function takeOverFor(board: string | undefined): Promise<void> | undefined {
    if (isAway || !board || board === lookedFor) return;
    const fate = boardless;
    [lookedFor, boardless] = [board, 'drop'];
    return log?.takeOver({
      wants: (keys) =>
        keys.at <= (firstAt ?? Infinity) &&
        (keys.board
          ? keys.board === board
          : fate !== 'leave' && dayAt(keys.at) === dayAt(clock.now())),
      canPlay: () => listener?.board !== board || !listener.isLoading?.(),
      take(keys) {
        if (!keys.board && fate === 'drop') return;
        held.unshift(...keys.presses.map((press) => ({ press, board })));
        firstAt = keys.at;
        note();
      },
    });
  }

  /** Sets aside the waiting keys that were typed at another board than the one now shown. */
  function setAsideStrays(): void {
    const strays = held.filter((one) => boardOf(one) !== listener?.board);
    for (const board of new Set(strays.map(boardOf)))
      log?.setAside({ presses: pressesAt(board, strays), at: firstAt ?? clock.now(), board });
    held = held.filter((one) => !strays.includes(one));
  }

  function playHeld(): void {
    setAsideStrays();
    while (listener && !isWaiting) {
      const typed = held.shift();
      if (!typed) break;
      handOver(listener, typed.press);
    }
    note();
  }

  async function drain(): Promise<void> {
    if (!listener || isWaiting || (listener.isOutdated && held.length === 0)) return;
    isWaiting = true;
    if (listener.isOutdated) await refresh();
    const first = takeOverFor(listener?.board);
    // Each wait may end on another board, which may have keys of its own.
    for (let others = first; others; others = takeOverFor(listener?.board)) {
      await others;
      await refresh();
    }
    isWaiting = false;
    if (first && firstAt === undefined) log?.release();
    playHeld();
  }

  function lookForOthers(): void {
    // A page from an earlier day may show a board that no page would open on now.
    if (lookedFor && listener?.board)
      boardless = dayAt(clock.now()) === openedOn ? 'take' : 'leave';
    lookedFor = undefined;
    drain();
  }

  return {
    press(press) {
      if (listener && !listener.isOutdated && !isWaiting) {
        const isTaken = handOver(listener, press);
        note();
        return isTaken;
      }
      // The first board of a linked page need not be the one that the player came for.
      if (!isTyping(press) || (log?.isLinked && !listener && !lookedFor)) return false;
      held.push({ press, board: listener?.isOutdated ? undefined : listener?.board });
      note();
      drain();
      return true;
    },
    listen(added) {
      listener = added;
      if (!added.board) boardless = 'drop';
      drain();
      return () => {
        if (listener === added) listener = undefined;
      };
    },
    connect(opened, read = refresh) {
      // The keys move out of the log that a widget had while it loaded.
      if (firstAt !== undefined) log?.write({ presses: [], at: firstAt });
      log?.release();
      [log, refresh] = [opened, read];
      if (opened?.isLinked) boardless = 'drop';
      const { presses = [], board, at = firstAt } = opened?.early ?? {};
      held.unshift(...presses.map((press) => ({ press, board })));
      firstAt = at;
      note();
    },
    lookForOthers,
    leave() {
      if (!log) return;
      // Scripts run on for a moment, but the browser may drop what they store.
      for (const { to } of taken.splice(0)) to.dropInput?.();
      [held, firstAt, isAway] = [[], undefined, true];
      log.release();
    },
    resume() {
      isAway = false;
      lookForOthers();
    },
  };
}
