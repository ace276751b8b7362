import { type ReadonlySignal, signal } from '@preact/signals';
import { createWordle, type Wordle } from '../games/wordle/model/play.ts';
import type { Environment } from './environment.ts';
import { createLedger, type Ledger } from './record-store.ts';
import { createSettings, type Settings } from './settings.ts';
import { createToast, type Toast } from './toast.ts';
import { createWallClock, type WallClock } from './wall-clock.ts';

/** It carries its environment, for the models that views make when they first need them. */
export type AppModel = Environment & {
  ledger: Ledger;
  settings: Settings;
  wallClock: WallClock;
  toast: Toast;
  /** Missing until the saved games have been read. */
  wordle: ReadonlySignal<Wordle | undefined>;
  dispose(): void;
};

export function createApp(environment: Environment): AppModel {
  const ledger = createLedger(environment);
  const settings = { ...createSettings(ledger, environment.clock), ...environment.terms.fixed };
  const wallClock = createWallClock(environment);
  const toast = createToast(environment.clock);
  const wordle = signal<Wordle | undefined>(undefined);
  const stopWaiting = ledger.isOpen.subscribe((isOpen) => {
    if (isOpen) wordle.value = createWordle(environment, ledger, settings, toast);
  });

  return {
    ...environment,
    ledger,
    settings,
    wallClock,
    toast,
    wordle,
    dispose() {
      stopWaiting();
      wordle.peek()?.dispose();
      toast.clear();
      wallClock.dispose();
      ledger.dispose();
    },
  };
}
