import { effect } from '@preact/signals';
import type { AppModel } from '../../models/app.ts';
import { flags } from '../../storage/kinds/device.ts';
import type { Registry } from '../../storage/registry.ts';
import type { Records } from '../../storage/store.ts';

/** A result is what a reset would clear, less the saved games that have none yet. */
const hasResult = (registry: Registry, records: Records): boolean =>
  Object.keys(records).some((key) =>
    registry
      .kindsOf(key)
      .some((kind) => kind.afterReset && kind.syncable && !kind.syncable.isByDay),
  );

/** Asks the browser not to clear the site's data. Only once, since Firefox puts it to the player. */
export function persistAfterFirstResult({
  recordStore: { records, registry, save },
}: AppModel): void {
  effect(() => {
    if (flags.read(records.value, 'askedToPersist') || !hasResult(registry.value, records.value))
      return;
    save(flags.entry(true, 'askedToPersist'));
    // Plain http has no `navigator.storage`.
    navigator.storage?.persist().catch(() => {});
  });
}
