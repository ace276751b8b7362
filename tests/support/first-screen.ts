import { readFileSync } from 'node:fs';
import { posix } from 'node:path';

/** The scripts and style sheets that a built page loads before it can run. */
export function firstScreenFiles(build, page) {
  const html = readFileSync(`.output/${build}/${page}`, 'utf8');
  const links = html.matchAll(/(?:src|href)="([^"]+\.(?:js|css))"/g);
  return [...links].map(([, path]) => posix.join('.output', build, path));
}
