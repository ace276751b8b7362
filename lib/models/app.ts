import type { Messages } from '../messages/messages.ts';
import type { Environment } from './environment.ts';
import { createRecordStore, type RecordStore } from './record-store/index.ts';
import { createSettings, type Settings } from './settings.ts';
import { createToast, type Toast } from './toast.ts';
import { createWallClock, type WallClock } from './wall-clock.ts';

/** The shell's state. It carries its environment, for the games' models to be made from. */
export type AppModel = Environment & {
  messages: Messages;
  recordStore: RecordStore;
  settings: Settings;
  wallClock: WallClock;
  toast: Toast;
  dispose(): void;
};

export function createAppModel(environment: Environment): AppModel {
  const { translation } = environment;
  const recordStore = createRecordStore(environment);
  const wallClock = createWallClock(environment);
  const toast = createToast(environment.clock);
  return {
    ...environment,
    messages: translation.messages,
    recordStore,
    settings: createSettings({ ...environment, recordStore }),
    wallClock,
    toast,
    dispose() {
      toast.dispose();
      wallClock.dispose();
      recordStore.dispose();
    },
  };
}
