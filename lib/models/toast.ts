import { type ReadonlySignal, signal } from '@preact/signals';
import type { Cancel, Clock } from '../calendar/clock.ts';

/** `serial` tells a repeated message from the one before it. */
export type Message = { text: string; serial: number; spoken?: string };

export type Toast = {
  message: ReadonlySignal<Message | undefined>;
  /** @param spoken Read out after it. A screen reader would drop it if it came apart from the toast. */
  show(text: string, spoken?: string): void;
  clear(): void;
  dispose(): void;
};

const SHOWN_MS = 2500;

export function createToast(clock: Clock): Toast {
  const message = signal<Message | undefined>(undefined);
  let serial = 0;
  let isDisposed = false;
  let cancel: Cancel | undefined;

  function clear(): void {
    cancel?.();
    message.value = undefined;
  }

  return {
    message,
    clear,
    dispose() {
      isDisposed = true;
      clear();
    },
    show(text, spoken) {
      // Input that was waiting for the words is still played after a widget has gone.
      if (isDisposed) return;
      cancel?.();
      cancel = clock.after(SHOWN_MS, clear);
      message.value = { text, spoken, serial: ++serial };
    },
  };
}
