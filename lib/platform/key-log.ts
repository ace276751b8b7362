import * as v from 'valibot';
import type { KeyLog, UnplayedKeys } from '../models/keys.ts';
import { Time } from '../storage/fields.ts';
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
 */
export function openKeyLog(store: string): KeyLog {
  const prefix = `tilebreak-keys.1:${JSON.stringify(store)}:`;
  const page = String(performance.timeOrigin);
  const readAll = (): Map<string, UnplayedKeys> =>
    new Map(valuesUnder('localStorage', prefix, KeysSchema));
  const remove = (id: string): boolean => writeText('localStorage', prefix + id, undefined);
  const locks = new Map<string, () => void>();

  /** Resolves to whether the page of that log has closed, or is done with it. */
  const lock = (id: string): Promise<boolean> =>
    new Promise((answer) => {
      const released = new Promise<void>((release) => locks.set(id, release));
      const signal = AbortSignal.timeout(LONGEST_WAIT_MS);
      const hold = (): Promise<void> => {
        answer(true);
        return released;
      };
      // Plain http pages have no locks, and sandboxed frames refuse them.
      if (!navigator.locks) answer(true);
      else
        navigator.locks.request(prefix + id, { signal }, hold).catch(() => answer(!signal.aborted));
    });

  async function takeInTurn(ids: string[], take: (keys: UnplayedKeys) => void): Promise<void> {
    // The latest first, since each of those pages may itself be waiting for the ones before it.
    for (const id of ids) {
      const keys = (await lock(id)) && readAll().get(id);
      if (!keys) continue;
      take(keys);
      remove(id);
    }
  }

  const all = readAll();
  for (const [id, { at }] of all) if (Date.now() - at > KEPT_MS) remove(id);

  return {
    early: all.get(page),
    write(keys) {
      if (!locks.has(page)) lock(page);
      writeText('localStorage', prefix + page, JSON.stringify(keys));
    },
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
