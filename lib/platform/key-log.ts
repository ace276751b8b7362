import * as v from 'valibot';
import type { KeyLog, Taker, UnplayedKeys } from '../models/keys.ts';
import { Time } from '../storage/fields.ts';
import { clearPageLocks, holdPageLock } from './page-lock.ts';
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

const PREFIX = 'tilebreak-keys.1:';
/** A page that has not played its keys in this time, though another could, is frozen or lacks its words. */
const LONGEST_WAIT_MS = 3000;
/** Every return of the focus looks again, so a page that has outlasted one wait gets less. */
const NEXT_WAIT_MS = 500;
const CHECK_MS = 100;
const KEPT_MS = 7 * 86_400_000;

/**
 * The unplayed keys of a page or a widget, in `localStorage`. While it has any, it holds a lock of the
 * same name, so another can tell whether they are still to be played here.
 *
 * @param store The name of the store whose games the keys are for.
 * @param link The fragment that the page was opened with.
 * @param formerName The name that keys are logged under until their store is known.
 */
export function openKeyLog(store: string, link = '', formerName = store): KeyLog {
  const prefixOf = (name: string): string => `${JSON.stringify(name)}:`;
  const readAll = (): Map<string, UnplayedKeys> =>
    new Map(valuesUnder('localStorage', PREFIX, KeysSchema));
  const remove = (id: string): boolean => writeText('localStorage', PREFIX + id, undefined);
  const write = (id: string, keys: UnplayedKeys): boolean =>
    writeText('localStorage', PREFIX + id, JSON.stringify(keys));

  const all = readAll();
  for (const [id, { at }] of all) if (Date.now() - at > KEPT_MS) remove(id);
  clearPageLocks(PREFIX).catch(() => {});

  /** The log that `public/start.js` begins, with no lock. */
  const earlyId = prefixOf(store) + performance.timeOrigin;
  const newId = (): string => `${earlyId}-${Math.random()}`;
  const isOfStore = (id: string): boolean =>
    [store, formerName].some((name) => id.startsWith(prefixOf(name)));
  let ownId = all.has(earlyId) ? earlyId : newId();
  /** The way to release each lock that this log holds or waits for. */
  const locks = new Map<string, () => void>();

  function unlock(id: string): void {
    locks.get(id)?.();
    locks.delete(id);
  }

  /** Resolves to whether the lock was granted. It is kept until `unlock`. */
  const lock = (id: string): Promise<boolean> =>
    new Promise((answer) => {
      // Release any hold that this page already has on the lock, or it would wait for itself.
      unlock(id);
      const released = new Promise<void>((release) => locks.set(id, release));
      released.then(() => answer(false));
      holdPageLock(PREFIX + id, () => {
        answer(true);
        return released;
      }).catch(() => answer(false));
    });

  const waitedFor = new Set<string>();

  /** Only the time in which this page could have played counts as waiting. */
  function waitFor(id: string, canPlay: Taker['canPlay']): Promise<boolean> {
    const longest = waitedFor.has(id) ? NEXT_WAIT_MS : LONGEST_WAIT_MS;
    let since = Date.now();
    const checking = setInterval(() => {
      if (!canPlay()) since = Date.now();
      if (Date.now() - since < longest) return;
      waitedFor.add(id);
      unlock(id);
    }, CHECK_MS);
    return lock(id).finally(() => clearInterval(checking));
  }

  async function takeInTurn(ids: string[], { canPlay, take }: Taker): Promise<void> {
    const takerId = ownId;
    // The latest first, since each of those pages may itself be waiting for the ones before it.
    for (const id of ids) {
      const isFree = await waitFor(id, canPlay);
      // This page was left meanwhile.
      if (ownId !== takerId) return;
      const keys = readAll().get(id);
      if (!isFree || !keys) continue;
      take(keys);
      remove(id);
    }
  }

  return {
    early: all.get(earlyId),
    isLinked: link !== '',
    write(keys) {
      if (!locks.has(ownId)) lock(ownId);
      write(ownId, keys);
    },
    setAside: (keys) => write(newId(), keys),
    release() {
      if (!readAll().get(ownId)?.presses[0]) remove(ownId);
      for (const id of locks.keys()) unlock(id);
      ownId = newId();
    },
    takeOver(taker) {
      const ids = [...readAll()]
        .filter(([id, keys]) => id !== ownId && isOfStore(id) && taker.wants(keys))
        .sort(([, a], [, b]) => b.at - a.at)
        .map(([id]) => id);
      return ids.length > 0 ? takeInTurn(ids, taker) : undefined;
    },
  };
}
