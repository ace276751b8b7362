import { computed } from '@preact/signals';
import { isSame } from '../storage/canonical.ts';
import { type Held, heldSettings } from '../storage/kinds/device.ts';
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
  /** Whether a setting has since been changed elsewhere. Reads signals. */
  isOutdated(): boolean;
  release(): void;
};

const SCOPES_KEPT = 8;

/**
 * @param id Names the record.
 * @param scope Reads signals, and tells one board from another.
 * @param isInPlay Reads signals. While it is false, no setting is held.
 */
export function holdSettings(
  app: AppModel,
  id: string,
  scope: () => string = () => '',
  isInPlay: () => boolean = () => true,
): HeldSettings {
  const { records, save } = app.recordStore;
  const choices = new Map<Setting<unknown>, Choice<unknown>>();
  const all = (): Held[] => heldSettings.read(records.value, id) ?? [];
  const others = (): Held[] => all().filter((one) => one.scope !== scope());
  const held = computed(() => all().find((one) => one.scope === scope())?.values);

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
      choices.set(setting, choice);
      return choice;
    },
    entry() {
      const entries = [...choices].map(([setting, { current }]) => [setting.key(), current.peek()]);
      const values = Object.fromEntries(entries);
      if (isSame(values, held.peek())) return {};
      return heldSettings.entry(
        [{ scope: scope(), values }, ...others()].slice(0, SCOPES_KEPT),
        id,
      );
    },
    isOutdated: () =>
      [...choices].some(([one, { current }]) => current.value !== one.valueIn(records.value)),
    release: () => save(heldSettings.entry(others(), id)),
  };
}
