import type { Cancel, Clock } from '../../calendar/clock.ts';
import { dayAt } from '../../calendar/day.ts';
import type { Random } from '../../random.ts';
import { flags } from '../kinds/device.ts';
import { epochs, type SyncStatus, syncStatus } from '../kinds/install-and-sync.ts';
import { createQueue } from '../queue.ts';
import type { Registry } from '../registry.ts';
import { causeOf, isEmpty, messageOf, type Store } from '../store.ts';
import { receive, type SyncArea, send } from './exchange.ts';

export type SyncEnvironment = {
  store: Store;
  /** Has every game. It may still be loading when the first pass is asked for. */
  registry: Promise<Registry>;
  area: SyncArea;
  clock: Clock;
  random: Random;
  /** Starts the script again at about that time, should it have been stopped; or not at all. */
  wakeAt(time: number | undefined): void;
};

/** A send is at most three writes, so this keeps under Chrome's 1,800 an hour. */
const SEND_GAP_MS = 7000;
const RETRY_MS = 60_000;
/** The alarm is a backstop, and should ring only if the timer did not. */
const ALARM_LAG_MS = 3000;
/** Gathers the changes of one move into one pass. */
const GATHER_MS = 200;

export const concernsSync = (registry: Registry, key: string): boolean =>
  registry
    .kindsOf(key)
    .some(
      (kind) =>
        kind.playerData?.isSynced ||
        kind === epochs ||
        registry.games.some(({ moves }) => moves.some((one) => one === kind)),
    );

/**
 * The only writer of sync storage. It keeps nothing in memory that matters: each pass compares the
 * two stores afresh, so it can be stopped at any moment. Returns the function that asks for a pass.
 */
export function createSyncService(environment: SyncEnvironment): () => void {
  const { store, registry, area, clock, random, wakeAt } = environment;
  const inOrder = createQueue();
  let planned: { at: number; cancel: Cancel } | undefined;
  let lastPass: Promise<void> | undefined;

  function planPass(delay: number): void {
    const at = clock.now() + delay;
    if (planned && planned.at <= at) return;
    planned?.cancel();
    const cancel = clock.after(delay, () => {
      planned = undefined;
      const thisPass = inOrder(pass);
      lastPass = thisPass;
      thisPass.then(
        () => !planned && thisPass === lastPass && wakeAt(undefined),
        () => planPass(RETRY_MS),
      );
    });
    planned = { at, cancel };
    wakeAt(at + ALARM_LAG_MS);
  }

  /** How long until the next send is allowed. A time in the future means the clock was set back. */
  function waitAfter({ sentAt = 0, refusal }: SyncStatus): number {
    const [last, gap] = refusal ? [refusal.at, RETRY_MS] : [sentAt, SEND_GAP_MS];
    return last > clock.now() ? 0 : last + gap - clock.now();
  }

  async function noteWhetherFull(isFull: boolean): Promise<void> {
    const noted = flags.read(await store.get([flags.key('syncFull')]), 'syncFull') ?? false;
    if (noted !== isFull) await store.set(flags.entry(isFull, 'syncFull'));
  }

  async function pass(): Promise<void> {
    let status = syncStatus.read(await store.get([syncStatus.key()])) ?? {};
    const note = (next: SyncStatus): Promise<void> => {
      status = next;
      return store.set(syncStatus.entry(next));
    };

    try {
      const today = dayAt(clock.now());
      const { outgoing, hasNews } = await receive(store, await registry, area, today, random);
      if (hasNews) await note({ ...status, receivedAt: clock.now() });
      await noteWhetherFull(outgoing.isFull);
      const { refusal, ...times } = status;
      if (isEmpty(outgoing.missing) && outgoing.unwanted.length === 0) {
        if (refusal) await note(times);
      } else if (waitAfter(status) > 0) {
        planPass(waitAfter(status));
      } else {
        await send(area, outgoing);
        await note({ ...times, sentAt: clock.now() });
      }
    } catch (error) {
      const refusal = {
        at: clock.now(),
        isFull: causeOf(error) === 'full',
        message: messageOf(error),
      };
      planPass(RETRY_MS);
      await note({ ...status, refusal });
    }
  }

  return () => planPass(GATHER_MS);
}
