import { type ReadonlySignal, signal } from '@preact/signals';
import { createWordle, type Wordle } from '../games/wordle/model/play.ts';
import type { Environment } from './environment.ts';
import { createRecordStore, type RecordStore } from './record-store.ts';
import { createSettings, type Settings } from './settings.ts';
import { createToast, type Toast } from './toast.ts';
import { createWallClock, type WallClock } from './wall-clock.ts';

/** It carries its environment, for the models that views make when they first need them. */
export type AppModel = Environment & {
  recordStore: RecordStore;
  settings: Settings;
  wallClock: WallClock;
  toast: Toast;
  /** Missing until the saved games have been read. */
  wordle: ReadonlySignal<Wordle | undefined>;
  dispose(): void;
};

export function createApp(environment: Environment): AppModel {
  const recordStore = createRecordStore(environment);
  const settings = {
    ...createSettings(recordStore, environment.clock),
    ...environment.embed.fixed,
  };
  const wallClock = createWallClock(environment);
  const toast = createToast(environment.clock);
  const wordle = signal<Wordle | undefined>(undefined);
  const stopWaiting = recordStore.isOpen.subscribe((isOpen) => {
    if (isOpen) wordle.value = createWordle(environment, recordStore, settings, toast);
  });

  return {
    ...environment,
    recordStore,
    settings,
    wallClock,
    toast,
    wordle,
    dispose() {
      stopWaiting();
      wordle.peek()?.dispose();
      toast.clear();
      wallClock.dispose();
      recordStore.dispose();
    },
  };
}
