import { readdirSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';

/** The path of every file under a folder, from that folder, sorted and with forward slashes. */
export function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, '/'))
    .sort();
}
