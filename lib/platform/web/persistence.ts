import { effect } from '@preact/signals';
import type { AppModel } from '../../models/app.ts';
import { flags } from '../../storage/kinds/device.ts';
import { hasResult } from '../../storage/player-records.ts';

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
