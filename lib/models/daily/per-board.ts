import type { ReadonlySignal } from '@preact/signals';
import type { Kind } from '../../storage/kind.ts';
import type { Records } from '../../storage/store.ts';
import type { RecordStore } from '../record-store/index.ts';

const BOARDS_KEPT = 8;

/** The entry of the board on screen in a list of drafts or timers. */
export type PerBoard<T> = {
  read(number?: number): T | undefined;
  /** The record to save for it. */
  entry(value: T, number?: number): Records;
};

export function perBoard<T>(
  kind: Kind<(T & { board: number })[]>,
  { records }: RecordStore,
  board: { slot: ReadonlySignal<string>; number: ReadonlySignal<number> },
): PerBoard<T> {
  const all = (): (T & { board: number })[] => kind.read(records.value, board.slot.value) ?? [];
  return {
    read: (number = board.number.value) => all().find((one) => one.board === number),
    entry(value, number = board.number.value) {
      const others = all().filter((one) => one.board !== number);
      return kind.entry(
        [{ ...value, board: number }, ...others].slice(0, BOARDS_KEPT),
        board.slot.value,
      );
    },
  };
}
