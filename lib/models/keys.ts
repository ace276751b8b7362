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
  /** Returns whether it took the press. */
  take(press: Press): boolean;
  /** Calls back once each press so far has had its effect, if that is not always at once. */
  inTurn?(done: () => void): void;
};

/** Presses that have had no effect yet, when the first was made, and the board that they are for. */
export type UnplayedKeys = { presses: Press[]; at: number; board?: string };

/** Where a page notes its unplayed keys, at once, for another page to play should it close. */
export type KeyLog = {
  /** What was typed before the app had started. */
  early: UnplayedKeys | undefined;
  write(keys: UnplayedKeys): void;
  /** Lets other pages go on, and take over the keys that are left. */
  release(): void;
  /**
   * Waits for the pages that have earlier keys of this sort to play them, and takes over those of
   * pages that have closed, the latest first. Nothing if there are none.
   */
  takeOver(
    isWanted: (keys: UnplayedKeys) => boolean,
    take: (keys: UnplayedKeys) => void,
  ): Promise<void> | undefined;
};

/** Keeps each press, in order, until it has had its effect. */
export type KeyQueue = {
  /** Returns whether the press was taken, or is kept for a board that is still loading. */
  press(press: Press): boolean;
  listen(listener: KeyListener): () => void;
  /** @param refresh Reads the store again. */
  connect(log: KeyLog | undefined, refresh: () => Promise<void>): void;
  /** Another page may have closed with keys unplayed. */
  lookForOthers(): void;
};

/** Whether a press is one to keep for a board that is still loading. */
const isTyping = (press: Press): boolean =>
  !('key' in press) || /^(\p{L}|Enter|Backspace|EraseWord)$/u.test(press.key);

export function createKeyQueue(clock: Clock): KeyQueue {
  /** The listener has these, and is waiting for its words. */
  const taken: Press[] = [];
  /** These have not been handed over. */
  const held: Press[] = [];
  let listener: KeyListener | undefined;
  let log: KeyLog | undefined;
  let refresh = async (): Promise<void> => {};
  let firstAt: number | undefined;
  let lookedFor: string | undefined;
  let isWaiting = false;

  function note(): void {
    const presses = [...taken, ...held];
    if (presses.length === 0 && firstAt === undefined) return;
    firstAt ??= clock.now();
    log?.write({ presses, at: firstAt, board: listener?.board });
    if (presses.length > 0) return;
    firstAt = undefined;
    // Other pages wait until they can read what these keys did.
    refresh().then(() => firstAt === undefined && !isWaiting && log?.release());
  }

  function handOver(to: KeyListener, press: Press): boolean {
    const isTaken = to.take(press);
    if (!isTaken || !to.inTurn) return isTaken;
    taken.push(press);
    to.inTurn(() => {
      taken.splice(taken.indexOf(press), 1);
      note();
    });
    return true;
  }

  function takeOverFor(board: string | undefined): Promise<void> | undefined {
    if (!board || board === lookedFor) return;
    lookedFor = board;
    // Keys that never saw a board are for the one that opens on their day.
    const isWanted = (keys: UnplayedKeys): boolean =>
      keys.at <= (firstAt ?? Infinity) &&
      (keys.board ? keys.board === board : dayAt(keys.at) === dayAt(clock.now()));
    return log?.takeOver(isWanted, ({ presses, at }) => {
      held.unshift(...presses);
      firstAt = at;
      note();
    });
  }

  function playHeld(): void {
    while (listener && !isWaiting) {
      const press = held.shift();
      if (!press) break;
      handOver(listener, press);
    }
    note();
  }

  async function drain(): Promise<void> {
    if (!listener || isWaiting) return;
    const others = takeOverFor(listener.board);
    if (others || (listener.isOutdated && held.length > 0)) {
      isWaiting = true;
      await others;
      await refresh();
      isWaiting = false;
      if (others && firstAt === undefined) log?.release();
    }
    playHeld();
  }

  return {
    press(press) {
      if (listener && !listener.isOutdated && !isWaiting) {
        const isTaken = handOver(listener, press);
        note();
        return isTaken;
      }
      if (!isTyping(press)) return false;
      held.push(press);
      note();
      drain();
      return true;
    },
    listen(added) {
      listener = added;
      drain();
      return () => {
        if (listener === added) listener = undefined;
      };
    },
    connect(opened, read) {
      [log, refresh] = [opened, read];
      held.unshift(...(opened?.early?.presses ?? []));
      firstAt = opened?.early?.at ?? firstAt;
      note();
    },
    lookForOthers() {
      lookedFor = undefined;
      drain();
    },
  };
}
