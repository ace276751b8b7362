import type { ReadonlySignal } from '@preact/signals';
import { signal } from '@preact/signals';
import type { Message } from './toast.ts';

/** Sentences for a screen reader alone, about what a key has just done. */
export type Speech = { latest: ReadonlySignal<Message[]>; say(text: string): void; clear(): void };

/** Enough that none is replaced before it has been drawn. */
const KEPT = 4;

export function createSpeech(): Speech {
  const latest = signal<Message[]>([]);
  let serial = 0;
  return {
    latest,
    clear() {
      latest.value = [];
    },
    say(text) {
      latest.value = [...latest.peek(), { text, serial: ++serial }].slice(-KEPT);
    },
  };
}
