import { install } from '../records/history.ts';
import type { Records } from '../store.ts';
import type { Stamp } from './move.ts';

/** The records that count a move in this install's tally, unless it has just been counted. */
export function counting(
  records: Records,
  move: Stamp,
  count: (installId: string) => Records,
): Records {
  // The first counted move lends its random id to the install.
  const { id, counted } = install.read(records) ?? { id: move.id };
  return counted === move.id ? {} : { ...count(id), ...install.entry({ id, counted: move.id }) };
}
