import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import * as v from 'valibot';

export function writeJson(path: string, value: unknown): void {
  writeFileSync(path, `${JSON.stringify(value, null, 2)}\n`);
}

export function readJson<T>(path: string, schema: v.GenericSchema<T>, missing: T): T {
  return existsSync(path) ? v.parse(schema, JSON.parse(readFileSync(path, 'utf8'))) : missing;
}
