import { dayAt } from '../calendar/day.ts';
import { type ForeignRecord, parseForeign } from '../games/wordle/records/foreign.ts';
import { type Figures, SOURCE_IDS, type Source } from '../games/wordle/records/imported-stats.ts';
import type { Random } from '../random/id.ts';
import { isObject, isSame } from '../storage/canonical.ts';
import { droppingLeftGame } from '../storage/left-game.ts';
import { mergeIncoming } from '../storage/merge-incoming.ts';
import { importedStats } from '../storage/records/history.ts';
import type { Records } from '../storage/store.ts';
import { parseBackup, tablesIn } from './backup.ts';
import { ImportError } from './import-error.ts';
import { checkSize, parseLooseJson } from './text.ts';

export type Import = { backup: Records } | ForeignRecord;

/** @throws ImportError */
export function parseImport(text: string): Import {
  checkSize(text.length);
  const data = parseLooseJson(text);
  const backup = isObject(data) && parseBackup(data);
  const found = backup ? { backup } : isObject(data) && parseForeign(data);
  if (found) return found;
  throw new ImportError(
    'unknown',
    'This is JSON, but not a backup, a New York Times record or a react-wordle record.',
  );
}

/** Replaces a source's baseline, or removes it if there are no figures. */
export function withImportedStats(
  records: Records,
  source: Source,
  figures: Figures | undefined,
  now: number,
): Records {
  const old = importedStats.read(records, source);
  if (isSame(old?.figures, figures)) return records;
  const importedAt = Math.max(now, (old?.importedAt ?? 0) + 1);
  // The same streak again keeps its day: a new one would revive it, or cut off the wins since.
  const importedOn = old && old.figures?.streak === figures?.streak ? old.importedOn : dayAt(now);
  const baseline = { importedAt, importedOn, ...(figures && { figures }) };
  return { ...records, ...importedStats.entry(baseline, source) };
}

/** An import only adds: twice is the same as once, and an old backup removes nothing newer. */
export function withImport(records: Records, found: Import, now: number, random: Random): Records {
  if ('source' in found) return withImportedStats(records, found.source, found.figures, now);
  const { backup } = found;
  let merged = mergeIncoming(records, backup, random);
  for (const source of SOURCE_IDS) {
    const [ours, theirs] = [importedStats.read(merged, source), importedStats.read(backup, source)];
    // Stamped after the removal, or sync would remove it again.
    if (ours && !ours.figures && theirs?.figures) {
      merged = {
        ...merged,
        ...importedStats.entry({ ...theirs, importedAt: ours.importedAt + 1 }, source),
      };
    }
  }
  // The device that made the backup is the one to count a game that was left.
  return { ...tablesIn(backup), ...droppingLeftGame(backup), ...merged };
}
