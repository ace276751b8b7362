import { expect, test } from 'vitest';
import { ENGLISH_KINDS } from '../../../lib/games/wordle/records/kinds.ts';
import { movesOf } from '../../../lib/games/wordle/records/moves.ts';
import { createMemoryStore } from '../../../lib/storage/memory-store.ts';
import { replay } from '../../../lib/storage/moves.ts';
import { readRecords } from '../../../lib/storage/read.ts';
import { changesFrom } from '../../../lib/storage/store.ts';
import { registry } from '../../support/registry.ts';

test('a win that is half committed during a read is read with its result', async () => {
  const target = { mode: 'daily', day: 69, begunOn: 69, playedOn: 69 };
  const win = { action: 'guess', target, secret: 'crane', guess: 'crane', row: 0, hard: false };
  const move = { ...win, id: 'aaaaaaaaaaaa', at: 1, elapsed: 0 };
  const waiting = movesOf(ENGLISH_KINDS).entry(move, move.id);
  const store = createMemoryStore(waiting);
  async function get(keys) {
    await store.set(changesFrom(waiting, replay(registry.games, waiting)));
    return store.get(keys);
  }
  const wanted = movesOf(ENGLISH_KINDS).keysNeeded(move);
  const read = await readRecords({ ...store, get }, registry, wanted);
  expect(ENGLISH_KINDS.results.readDay(read, 69)).toMatchObject({ onTheDay: true });
});
