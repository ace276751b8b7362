import { BRAND } from '../brand.ts';
import { dealtBoards } from '../games/quartiles/records/games.ts';
import { unlimitedState } from '../games/wordle/records/games.ts';
import { canonical, isObject } from '../storage/canonical.ts';
import { damagedKeys } from '../storage/kinds.ts';
import { importedStats } from '../storage/records/history.ts';
import { type Records, without } from '../storage/store.ts';
import { portableOf, syncableIn } from '../storage/syncable.ts';
import { ImportError, quoted } from './import-error.ts';
import { numberFrom } from './text.ts';

const FORMAT = 'tilebreak-backup';
const VERSION = 1;
/** No record nests deeper. */
const DEEPEST = 6;

/** The games in progress that belong to no day. A backup carries them, though sync does not. */
const TABLE_KEYS = [unlimitedState.key(), dealtBoards.key('unlimited')];

export const tablesIn = (records: Records): Records =>
  Object.fromEntries(Object.entries(records).filter(([key]) => TABLE_KEYS.includes(key)));

/** Escapes all but ASCII, so that a title survives whatever the file or its text is put through. */
const inAscii = (json: string): string =>
  json.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** Everything that is the player's and not the device's. */
export function makeBackup(records: Records, now: number): string {
  const tables = tablesIn(records);
  // A backup only ever adds, so it does not carry the removal of an imported record.
  const removals = importedStats
    .ids(records)
    .filter((id) => !importedStats.read(records, id)?.figures);
  const carried = {
    ...syncableIn(without(records, removals.map(importedStats.key))),
    ...without(tables, damagedKeys(tables)),
  };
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

/** Titles aside, text made of digits alone is a number that got quoted. */
function withNumbers(value: unknown, depth = 0): unknown {
  if (typeof value === 'string') return numberFrom(value) ?? value;
  if (depth > DEEPEST) return undefined;
  if (Array.isArray(value)) return value.map((part) => withNumbers(part, depth + 1));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, part]) => [
      key,
      key === 'title' ? part : withNumbers(part, depth + 1),
    ]),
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
    if (!kind && !TABLE_KEYS.includes(key)) newer(`it holds ${quoted(key)}`);
    if (damagedKeys({ [key]: value }).length > 0 || kind?.isSound(key, value) === false) {
      const reason = `${quoted(key)} holds impossible numbers or values`;
      throw new ImportError('impossible', `This backup is damaged: ${reason}.`);
    }
  }
  return records;
}
