import * as v from 'valibot';
import type { KeyLog, UnplayedKeys } from '../models/keys.ts';
import { Time } from '../storage/fields.ts';
import { holdPageLock } from './page-lock.ts';
import { valuesUnder, writeText } from './page-storage.ts';

const KeysSchema = v.object({
  presses: v.array(
    v.union([
      v.object({
        key: v.string(),
        code: v.string(),
        repeat: v.boolean(),
        followsDeadKey: v.optional(v.boolean()),
      }),
      v.object({ pasted: v.string() }),
      v.object({ tapped: v.string() }),
    ]),
  ),
  at: Time,
  board: v.optional(v.string()),
});

/** A page that has not played its keys by now is frozen, or its words do not load. */
const LONGEST_WAIT_MS = 3000;
const KEPT_MS = 7 * 86_400_000;

/**
 * The unplayed keys of this page, in `localStorage`. While it has any, the page holds a lock of the same
 * name, so another page can tell whether they are still to be played here. `public/start.js` begins the log.
 *
 * @param store The name of the store whose games the keys are for.
 * @param link The fragment that the page was opened with.
 */
export function openKeyLog(store: string, link = ''): KeyLog {
  const prefix = `tilebreak-keys.1:${JSON.stringify(store)}:`;
  const page = String(performance.timeOrigin);
  const readAll = (): Map<string, UnplayedKeys> =>
    new Map(valuesUnder('localStorage', prefix, KeysSchema));
  const remove = (id: string): boolean => writeText('localStorage', prefix + id, undefined);
  const write = (id: string, keys: UnplayedKeys): boolean =>
    writeText('localStorage', prefix + id, JSON.stringify(keys));
  const locks = new Map<string, () => void>();

  /** Resolves to true once the page of that log has closed, or is done with it. */
  const lock = (id: string): Promise<boolean> =>
    new Promise((answer) => {
      // Release any hold that this page already has on the lock, or it would wait for itself.
      locks.get(id)?.();
      const released = new Promise<void>((release) => locks.set(id, release));
      setTimeout(answer, LONGEST_WAIT_MS, false);
      holdPageLock(prefix + id, () => {
        answer(true);
        return released;
      }).catch(() => answer(false));
    });

  async function takeInTurn(ids: string[], take: (keys: UnplayedKeys) => void): Promise<void> {
    // The latest first, since each of those pages may itself be waiting for the ones before it.
    for (const id of ids) {
      const isFree = await lock(id);
      const keys = readAll().get(id);
      if (!isFree || !keys) continue;
      take(keys);
      remove(id);
    }
  }

  const all = readAll();
  for (const [id, { at }] of all) {
    if (Date.now() - at <= KEPT_MS) continue;
    remove(id);
    // Taking the lock clears away the database that a page on plain http left for it.
    holdPageLock(prefix + id, async () => {}).catch(() => {});
  }

  return {
    early: all.get(page),
    isLinked: link !== '',
    write(keys) {
      if (!locks.has(page)) lock(page);
      write(page, keys);
    },
    setAside: (keys) => write(`${page}-${Math.random()}`, keys),
    release() {
      if (!readAll().get(page)?.presses[0]) remove(page);
      for (const release of locks.values()) release();
      locks.clear();
    },
    takeOver(isWanted, take) {
      const others = [...readAll()].filter(([id, keys]) => id !== page && isWanted(keys));
      const ids = others.sort(([, a], [, b]) => b.at - a.at).map(([id]) => id);
      return ids.length > 0 ? takeInTurn(ids, take) : undefined;
    },
  };
}
