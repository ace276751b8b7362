import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { GameDefinition } from '../games/definition.ts';
import { isSame } from '../storage/canonical.ts';
import { nextStamp } from '../storage/fields.ts';
import { heldSettings, lastGame, lastGameOfVersion1 } from '../storage/kinds/device.ts';
import { SETTINGS, type Setting } from '../storage/kinds/settings.ts';
import type { Records } from '../storage/store.ts';
import type { Environment } from './environment.ts';
import type { RecordStore } from './record-store/index.ts';

/** Something that the player sets, kept in the store. */
export type Choice<T> = { current: ReadonlySignal<T>; set(value: T): void };

export type ChoicesOf<Kinds extends Record<string, Setting<unknown>>> = {
  [Name in keyof Kinds]: Choice<Kinds[Name]['fallback']>;
};

/** The settings that belong to no one game. `game` is the id of the game on screen. */
export type Settings = ChoicesOf<typeof SETTINGS> & { game: Choice<string> };

type Needs = Pick<Environment, 'clock' | 'games'> & { recordStore: RecordStore };

/** The records that put a value into effect on the boards in play, which hold their settings. */
function heldEntriesWith<T>(records: Records, setting: Setting<T>, value: T): Records {
  const key = setting.key();
  const entries = heldSettings.readEach(records).map(([id, all]) => {
    const changed = all.map(({ scope, values }) => ({
      scope,
      values: key in values ? { ...values, [key]: value } : values,
    }));
    return isSame(changed, all) ? {} : heldSettings.entry(changed, id);
  });
  return Object.assign({}, ...entries);
}

export function choiceOf<T>({ recordStore, clock }: Needs, setting: Setting<T>): Choice<T> {
  const { records, save } = recordStore;
  return {
    current: computed(() => setting.valueIn(records.value)),
    set(value) {
      const stamp = nextStamp(clock.now(), setting.read(records.peek())?.stamp);
      save({
        ...setting.entry({ value, stamp }),
        ...heldEntriesWith(records.peek(), setting, value),
      });
    },
  };
}

/** A setting that a site has fixed for its players. */
export const fixedAt = <T>(value: T): Choice<T> => ({ current: signal(value), set() {} });

function gameChoice({ recordStore: { records, save }, games }: Needs): Choice<string> {
  const gameWith = (id: string | undefined): GameDefinition | undefined =>
    games.find((game) => game.id === id);
  return {
    current: computed(() => {
      const stored = [lastGame, lastGameOfVersion1].map((kind) =>
        gameWith(kind.read(records.value)),
      );
      return [...stored, ...games].find(Boolean)?.id ?? '';
    }),
    set: (id) => save(lastGame.entry(id)),
  };
}

export function createSettings(needs: Needs): Settings {
  return {
    game: gameChoice(needs),
    theme: choiceOf(needs, SETTINGS.theme),
    palette: choiceOf(needs, SETTINGS.palette),
    language: choiceOf(needs, SETTINGS.language),
    clock: choiceOf(needs, SETTINGS.clock),
    clockHours: choiceOf(needs, SETTINGS.clockHours),
    shapes: choiceOf(needs, SETTINGS.shapes),
    showBadge: choiceOf(needs, SETTINGS.showBadge),
    backdrop: choiceOf(needs, SETTINGS.backdrop),
  };
}
