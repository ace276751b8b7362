import { BRAND } from '../brand.ts';
import { canonical, isObject } from '../storage/canonical.ts';
import { damagedKeys } from '../storage/kinds.ts';
import { portableIn, portableOf } from '../storage/portable.ts';
import { unlimitedTable } from '../storage/records/wordle.ts';
import type { Records } from '../storage/store.ts';
import { ImportError, quoted } from './import-error.ts';
import { numberFrom } from './text.ts';

const FORMAT = 'tilebreak-backup';
const VERSION = 1;
/** No record nests deeper. */
const DEEPEST = 6;

/** Everything that is the player's and not the device's, and the Unlimited game in progress. */
export function makeBackup(records: Records, now: number): string {
  const table = unlimitedTable.read(records);
  const carried = { ...portableIn(records), ...(table && unlimitedTable.entry(table)) };
  // A record a line: easy to look through, and a third of the size of indented JSON.
  const lines = Object.keys(carried)
    .sort()
    .map((key) => `    ${JSON.stringify(key)}: ${canonical(carried[key])}`);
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

/** No text in a record is made of digits alone, so any such text is a number that got quoted. */
function withNumbers(value: unknown, depth = 0): unknown {
  if (typeof value === 'string') return numberFrom(value) ?? value;
  if (depth > DEEPEST) return undefined;
  if (Array.isArray(value)) return value.map((part) => withNumbers(part, depth + 1));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, part]) => [key, withNumbers(part, depth + 1)]),
  );
}

function newer(sign: string): never {
  const advice = `Update ${BRAND.product}, then import it again.`;
  throw new ImportError('newer', `This backup comes from a newer version (${sign}). ${advice}`);
}

/** Nothing if the data is not a backup. A backup is taken whole or not at all. */
export function parseBackup(data: Record<string, unknown>): Records | undefined {
  if (data.format !== FORMAT) return;
  const version = withNumbers(data.version);
  if (typeof version === 'number' && version > VERSION) newer(`format ${version}`);
  const records = withNumbers(data.records);
  if (version !== VERSION || !isObject(records)) {
    const part = version === VERSION ? 'records are' : 'version is';
    throw new ImportError('damaged', `This backup is damaged: its ${part} missing or unreadable.`);
  }
  for (const [key, value] of Object.entries(records)) {
    const kind = portableOf(key);
    if (!kind && key !== unlimitedTable.key()) newer(`it holds ${quoted(key)}`);
    if (damagedKeys({ [key]: value }).length > 0 || kind?.isSound(key, value) === false) {
      const reason = `${quoted(key)} holds impossible numbers or values`;
      throw new ImportError('impossible', `This backup is damaged: ${reason}.`);
    }
  }
  return records;
}
