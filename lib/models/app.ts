import type { ReadonlySignal } from '@preact/signals';
import { computed } from '@preact/signals';
import type { Messages } from '../messages/messages.ts';
import type { LanguageTag } from '../words/languages/tags.ts';
import { tagOf } from '../words/languages/tags.ts';
import type { Environment } from './environment.ts';
import { createRecordStore, type RecordStore } from './record-store/index.ts';
import { createSettings, type Settings } from './settings.ts';
import type { Speech } from './speech.ts';
import { createSpeech } from './speech.ts';
import { createToast, type Toast } from './toast.ts';
import { createWallClock, type WallClock } from './wall-clock.ts';

/** The shell's state. It carries its environment, for the games' models to be made from. */
export type AppModel = Environment & {
  messages: Messages;
  recordStore: RecordStore;
  settings: Settings;
  /** The language that the interface is in, or will be once its text has loaded. */
  interfaceTag: ReadonlySignal<LanguageTag>;
  wallClock: WallClock;
  toast: Toast;
  speech: Speech;
  dispose(): void;
};

export function createAppModel(environment: Environment): AppModel {
  const { translation } = environment;
  const recordStore = createRecordStore(environment);
  const wallClock = createWallClock(environment);
  const settings = createSettings({ ...environment, recordStore });
  const toast = createToast(environment.clock);
  return {
    ...environment,
    messages: translation.messages,
    recordStore,
    settings,
    interfaceTag: computed(() => tagOf(settings.language.current.value) ?? translation.browserTag),
    speech: createSpeech(),
    wallClock,
    toast,
    dispose() {
      toast.dispose();
      wallClock.dispose();
      recordStore.dispose();
    },
  };
}
