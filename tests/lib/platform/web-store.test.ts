// @vitest-environment happy-dom
import { beforeEach, expect, test } from 'vitest';
import { createWebStore } from '../../../lib/platform/web-store.ts';

beforeEach(() => localStorage.clear());

test('it sees only its own keys', async () => {
  localStorage.setItem('other', '1');
  const store = createWebStore(localStorage, 'game');
  await store.set({ a: { b: 1 } });
  expect(await store.keys()).toEqual(['a']);
  expect(await store.get(['a', 'other'])).toEqual({ a: { b: 1 } });
});

test('text that is not JSON is handed over whole', async () => {
  localStorage.setItem('game:a', '{"cut');
  const store = createWebStore(localStorage, 'game');
  expect(await store.get(['a'])).toEqual({ a: { unreadable: '{"cut' } });
});

test('a write that runs out of room halfway leaves nothing of itself', async () => {
  const texts = new Map([['game:a', '1']]);
  const tight = {
    getItem: (key) => texts.get(key) ?? null,
    removeItem: (key) => texts.delete(key),
    setItem(key, text) {
      if (text.length > 5) throw new Error('quota');
      texts.set(key, text);
    },
  };
  const writing = createWebStore(tight, 'game').set({ a: 2, b: 3, c: 'too long' });
  await expect(writing).rejects.toThrow('quota');
  expect([...texts]).toEqual([['game:a', '1']]);
});
