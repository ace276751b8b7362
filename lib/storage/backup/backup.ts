import type { Random } from '../../random.ts';
import { canonical, isSame } from '../canonical.ts';
import { mergeIncoming } from '../merge-incoming.ts';
import { isSound, playerDataIn, rulesOf } from '../player-records.ts';
import type { Registry } from '../registry.ts';
import { isObject, type Records } from '../store.ts';
import { ImportError } from './import-error.ts';

const FORMAT = 'tilebreak-backup';
const VERSION = 1;

/** What a backup holds of these records. */
function backedUpIn(registry: Registry, records: Records): Records {
  const entries = Object.entries(playerDataIn(registry, records)).flatMap(([key, value]) => {
    const rules = rulesOf(registry, key);
    const held = rules?.forBackup ? rules.forBackup(value) : value;
    return held === undefined ? [] : [[key, held]];
  });
  return Object.fromEntries(entries);
}

/** Escapes all but ASCII, so that a title survives whatever the file or its text is put through. */
const inAscii = (json: string): string =>
  json.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** All of the player's data, as the text of a file. */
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
  for (const [key, value] of Object.entries(records)) {
    if (!rulesOf(registry, key)) throw new ImportError({ code: 'unknown-record', key });
    if (!isSound(registry, key, value)) throw new ImportError({ code: 'impossible-record', key });
  }
  return backedUpIn(registry, records);
}

/** The records with a backup, or what a reset has cleared, taken in. */
export function withBackup(
  registry: Registry,
  ours: Records,
  theirs: Records,
  random: Random,
): Records {
  const merged = { ...mergeIncoming(registry, ours, theirs, random) };
  for (const [key, value] of Object.entries(playerDataIn(registry, theirs))) {
    const kind = registry.kindOf(key, value);
    if (!kind?.playerData?.restore) continue;
    const sides = { ours, theirs, id: kind.idOf(key) };
    const restored = kind.playerData.restore(kind.parse(merged[key]), kind.parse(value), sides);
    if (restored !== undefined && !isSame(restored, merged[key])) merged[key] = restored;
    Object.assign(merged, kind.playerData.restoredWith?.(sides));
  }
  return merged;
}

/** How many games in progress a backup has that give way to those on this device. */
export function countLeftOut(registry: Registry, ours: Records, theirs: Records): number {
  return Object.entries(theirs).filter(([key, value]) => {
    const kind = registry.kindOf(key, value);
    const own = kind?.playerData?.leavesOut && kind.parse(ours[key]);
    if (!kind || own === undefined) return false;
    return kind.playerData?.leavesOut?.(own, kind.parse(value), {
      ours,
      theirs,
      id: kind.idOf(key),
    });
  }).length;
}
