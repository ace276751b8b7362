import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The commit that the budgets are set against. */
export const BASELINE = 'b02437e';

/** Whether this clone has it. If not, says what goes unchecked. */
export function hasBaseline(): boolean {
  if (spawnSync('git', ['cat-file', '-e', `${BASELINE}^{commit}`]).status === 0) return true;
  console.log(
    `Commit ${BASELINE} is not in this clone, so nothing is timed against it. A shallow clone gets it with "git fetch --unshallow".`,
  );
  return false;
}

/** Writes these paths of the baseline, or all of it, into a folder. */
export function checkOutBaseline(folder: string, ...paths: string[]): void {
  execFileSync('git', ['archive', '--output', join(folder, 'source.tar'), BASELINE, ...paths]);
  execFileSync('tar', ['-xf', 'source.tar'], { cwd: folder });
}

/** The folder of the baseline, built with its own dependencies. It is kept for the next run. */
export function buildBaseline(): string {
  const folder = join(tmpdir(), `tilebreak-${BASELINE}`);
  if (existsSync(join(folder, '.output/web/widget'))) return folder;
  mkdirSync(folder, { recursive: true });
  checkOutBaseline(folder);
  for (const command of ['npm ci --ignore-scripts', 'npm run build'])
    execFileSync(command, { cwd: folder, shell: true, stdio: 'inherit' });
  return folder;
}
