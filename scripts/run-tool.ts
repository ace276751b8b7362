import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';

const Manifest = v.object({ bin: v.record(v.string(), v.string()) });

/** Runs a dependency's command through Node, so that it needs no shell on any system. */
export function runTool(dependency: string, command: string, args: string[]): void {
  const folder = join('node_modules', dependency);
  const { bin } = v.parse(Manifest, JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')));
  execFileSync(process.execPath, [join(folder, bin[command] ?? command), ...args], {
    stdio: 'inherit',
  });
}
