import type { Random } from '../random/id.ts';
import { canonical, isSame } from '../storage/canonical.ts';
import { isObject } from '../storage/is-object.ts';
import { mergeIncoming } from '../storage/merge-incoming.ts';
import type { Registry } from '../storage/registry.ts';
import type { Records } from '../storage/store.ts';
import { isSound, syncableIn } from '../storage/syncable.ts';
import { ImportError } from './import-error.ts';

const FORMAT = 'tilebreak-backup';
const VERSION = 1;

/** Whether a record is one that a backup holds although sync does not, such as a game in progress. */
function isBackupOnly(registry: Registry, key: string, value: unknown): boolean {
  const kind = registry.kindOf(key, value);
  return !!kind?.backup?.holds?.(kind.idOf(key));
}

function backedUpIn(registry: Registry, records: Records): Records {
  const syncable = syncableIn(registry, records);
  const entries = Object.entries(records).filter(([key, value]) => {
    const kind = registry.kindOf(key, value);
    const parsed = kind?.parse(value);
    if (parsed === undefined || kind?.backup?.omits?.(parsed)) return false;
    return key in syncable || isBackupOnly(registry, key, value);
  });
  return Object.fromEntries(entries);
}

/** Escapes all but ASCII, so that a title survives whatever the file or its text is put through. */
const inAscii = (json: string): string =>
  json.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** Everything that is the player's and not the device's. */
export function makeBackup(registry: Registry, records: Records, now: number): string {
  const carried = backedUpIn(registry, records);
  // A record a line: easy to look through, and a third of the size of indented JSON.
  const lines = Object.keys(carried)
    .sort()
    .map((key) => `    ${JSON.stringify(key)}: ${inAscii(canonical(carried[key]))}`);
  return `{
  "format": "${FORMAT}",
  "version": ${VERSION},
  "exported": "${new Date(now).toISOString()}",
  "records": {
${lines.join(',\n')}
  }
}
`;
}

function checkRecord(registry: Registry, key: string, value: unknown): void {
  const kind = registry.kindOf(key, value);
  if (!kind?.syncable && !isBackupOnly(registry, key, value))
    throw new ImportError({ code: 'unknown-record', key });
  const isValid = kind?.syncable ? isSound(registry, key, value) : kind?.parse(value) !== undefined;
  if (!isValid) throw new ImportError({ code: 'impossible-record', key });
}

/**
 * Nothing if the data is not a backup. A backup is taken whole or not at all.
 *
 * @throws ImportError
 */
export function parseBackup(
  registry: Registry,
  { format, version, records }: Record<string, unknown>,
): Records | undefined {
  if (format !== FORMAT) return;
  if (typeof version === 'number' && version > VERSION)
    throw new ImportError({ code: 'newer-format', version });
  if (version !== VERSION) throw new ImportError({ code: 'no-version' });
  if (!isObject(records)) throw new ImportError({ code: 'no-records' });
  for (const [key, value] of Object.entries(records)) checkRecord(registry, key, value);
  return records;
}

/** The records with a backup merged in. */
export function withBackup(
  registry: Registry,
  records: Records,
  backup: Records,
  random: Random,
): Records {
  const merged = { ...mergeIncoming(registry, records, backup, random) };
  for (const [key, value] of Object.entries(backup)) {
    const kind = registry.kindOf(key, value);
    const restored = kind?.backup?.restore(kind.parse(merged[key]), kind.parse(value));
    if (restored !== undefined && !isSame(restored, merged[key])) merged[key] = restored;
  }
  return merged;
}
