import { batch, computed, signal } from '@preact/signals';
import { isSame } from '../storage/canonical.ts';
import { chosenHere, type Held, heldSettings } from '../storage/kinds/device.ts';
import type { Setting } from '../storage/kinds/settings.ts';
import type { Records } from '../storage/store.ts';
import type { AppModel } from './app.ts';
import { type Choice, choiceOf } from './settings.ts';

/**
 * Settings that stay as they were when play began, whatever sync or an import brings meanwhile. A
 * change that the player makes on this device takes effect at once.
 */
export type HeldSettings = {
  /** @param isNeeded Reads signals. While it is false, the setting is not held. */
  choiceOf<T>(setting: Setting<T>, isNeeded?: () => boolean): Choice<T>;
  /** The record to save with any play. */
  entry(): Records;
  /** The record that gives a board the settings of one that it goes on from. */
  carriedEntry(from: string, to: string): Records;
  /** Whether a setting has since been changed elsewhere. Reads signals. */
  isOutdated(): boolean;
  release(): void;
};

/** How many boards of each sort keep their settings, so that Unlimited games do not push a daily out. */
const SCOPES_KEPT = 8;

const sortOf = (scope: string): string => scope.replace(/\S*$/, '');

/**
 * @param id Names the record.
 * @param scope Reads signals, and tells one board from another: its sort, a space and its number.
 * @param isInPlay Reads signals. While it is false, no setting is held.
 */
export function holdSettings(
  app: AppModel,
  id: string,
  scope: () => string = () => '',
  isInPlay: () => boolean = () => true,
): HeldSettings {
  const { records, save } = app.recordStore;
  const choices = signal<[Setting<unknown>, Choice<unknown>][]>([]);
  const all = (): Held[] => heldSettings.read(records.value, id) ?? [];
  const allBut = (name: string): Held[] => all().filter((one) => one.scope !== name);
  const find = (name: string): Held | undefined => all().find((one) => one.scope === name);
  const held = computed(() => find(scope())?.values);

  function entryWith(added: Held): Records {
    const list = [added, ...allBut(added.scope)];
    const old = list.filter((one) => sortOf(one.scope) === sortOf(added.scope)).slice(SCOPES_KEPT);
    return heldSettings.entry(
      list.filter((one) => !old.includes(one)),
      id,
    );
  }

  return {
    choiceOf<T>(setting: Setting<T>, isNeeded = () => true) {
      const { current, set } = choiceOf(app, setting);
      const value = computed(() => setting.parse({ value: held.value?.[setting.key()], stamp: 0 }));
      const choice = {
        current: computed(() =>
          isInPlay() && isNeeded() && value.value ? value.value.value : current.value,
        ),
        set,
      };
      choices.value = [...choices.peek(), [setting, choice]];
      return choice;
    },
    entry() {
      const entries = choices.value.map(([setting, { current }]) => [setting.key(), current.value]);
      const values = { ...held.value, ...Object.fromEntries(entries) };
      return isSame(values, held.value) ? {} : entryWith({ scope: scope(), values });
    },
    carriedEntry(from, to) {
      const earlier = find(from);
      return earlier ? entryWith({ ...earlier, scope: to }) : {};
    },
    isOutdated: () =>
      choices.value.some(([one, { current }]) => current.value !== one.valueIn(records.value)),
    release: () => save(heldSettings.entry(allBut(scope()), id)),
  };
}

/**
 * A rule that stays on while the game has kept to it, wherever that was begun, unless the player
 * switches it off on this device.
 *
 * @param isKept Reads signals.
 */
export function keepRule(
  { recordStore: { records, save } }: AppModel,
  setting: Setting<boolean>,
  choice: Choice<boolean>,
  isKept: () => boolean,
): Choice<boolean> {
  const stored = computed(() => setting.read(records.value));
  const isOffHere = computed(() =>
    isSame(stored.value, { value: false, stamp: chosenHere.read(records.value, setting.key()) }),
  );
  return {
    current: computed(() => choice.current.value || (isKept() && !isOffHere.value)),
    set: (isOn) =>
      batch(() => {
        choice.set(isOn);
        save(chosenHere.entry(stored.peek()?.stamp ?? 0, setting.key()));
      }),
  };
}
