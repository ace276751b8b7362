import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { envFileOf, readAddresses } from '../build/addresses.ts';
import { filesIn } from '../files-in.ts';

/** A zip's dates are local times, so this one is the same in every time zone. */
const FIXED_DATE = new Date(2026, 0, 1, 12);

/** The same files always give the same bytes. */
function zip(paths: string[], read: (path: string) => Uint8Array): Uint8Array {
  return zipSync(Object.fromEntries(paths.toSorted().map((path) => [path, read(path)])), {
    mtime: FIXED_DATE,
    level: 9,
  });
}

/** A built extension as a store takes it. Chrome's refuses a manifest with a key, and gives its own. */
export function storePackage(folder: string): Uint8Array {
  return zip(filesIn(folder), (path) => {
    const content = readFileSync(join(folder, path));
    if (path !== 'manifest.json') return content;
    return Buffer.from(JSON.stringify({ ...JSON.parse(String(content)), key: undefined }));
  });
}

/** Every file of the checkout that git does not ignore, and this build's addresses in `.env`. */
export function sourcesArchive(): Uint8Array {
  const listed = execFileSync(
    'git',
    ['ls-files', '-z', '--cached', '--others', '--exclude-standard'],
    { encoding: 'utf8' },
  );
  return zip([...listed.split('\0').filter(existsSync), '.env'], (path) =>
    path === '.env' ? Buffer.from(envFileOf(readAddresses())) : readFileSync(path),
  );
}
