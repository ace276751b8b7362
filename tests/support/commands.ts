import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';

/** Resolves to what the command printed, and rejects with that if it fails. */
export async function run(command, args, options) {
  const { stdout } = await promisify(execFile)(command, args, options).catch((error) => {
    throw new Error(error.message + error.stdout);
  });
  return stdout;
}

export const tool = (name, ...args) =>
  run(resolve('node_modules/.bin', name), args, {
    env: { ...process.env, NO_UPDATE_NOTIFIER: '1' },
  });

/** An empty folder outside the checkout, removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tilebreak-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
