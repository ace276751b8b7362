import { expect, onTestFinished, test, vi } from 'vitest';
import { createLock } from '../../../lib/platform/lock.ts';

/** As much of Web Locks as the lock uses. */
function fakeLocks() {
  const held = new Set();
  const holderOf = (name) => [...held].find((one) => one.name === name);
  async function request(name, { steal, signal, mode }, work) {
    if (steal) holderOf(name)?.lose(new Error('Taken over'));
    while (mode !== 'shared' && holderOf(name)) {
      signal?.throwIfAborted();
      await new Promise((done) => setTimeout(done, 10));
    }
    const lock = { name };
    const lost = new Promise((_, fail) => {
      lock.lose = (error) => held.delete(lock) && fail(error);
    });
    held.add(lock);
    return Promise.race([work(), lost]).finally(() => held.delete(lock));
  }
  return { request, query: async () => ({ held: [...held] }) };
}

test('slow work finishes, though another page keeps asking for the lock', async () => {
  vi.useFakeTimers();
  vi.stubGlobal('navigator', { locks: fakeLocks() });
  vi.spyOn(AbortSignal, 'timeout').mockImplementation((wait) => {
    const timing = new AbortController();
    setTimeout(() => timing.abort(), wait);
    return timing.signal;
  });
  onTestFinished(() => void vi.useRealTimers().unstubAllGlobals().restoreAllMocks());
  let isWritten = false;
  createLock('store')(async (checkLock) => {
    await new Promise((done) => setTimeout(done, 10_000));
    await checkLock();
    isWritten = true;
  });
  const other = createLock('store');
  setInterval(() => other(async () => {}), 4000);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(isWritten).toBe(true);
});
