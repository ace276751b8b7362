import type { Messages } from '../messages/messages.ts';
import type { Environment } from './environment.ts';
import type { RecordStore } from './record-store.ts';
import { createRecordStore } from './record-store.ts';
import type { Settings } from './settings.ts';
import { createSettings } from './settings.ts';
import type { Toast } from './toast.ts';
import { createToast } from './toast.ts';
import type { WallClock } from './wall-clock.ts';
import { createWallClock } from './wall-clock.ts';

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
