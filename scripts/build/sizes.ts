import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { gzipSync } from 'node:zlib';

const gzipped = (files: string[]): number =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);

/** The scripts and style sheets that a built page loads before it can run. */
export function firstScreenFiles(build: string, page: string): string[] {
  const html = readFileSync(`.output/${build}/${page}`, 'utf8');
  const links = html.matchAll(/(?:src|href)="([^"]+\.(?:js|css))"/g);
  return [...links].map(([, path = '']) => posix.join('.output', build, path));
}

/** The widget's script, and the chunk that it names. */
export function widgetFiles(): string[] {
  const chunks = readFileSync('dist/tilebreak.js', 'utf8').match(/chunks\/[^"]+/g) ?? [];
  return ['tilebreak.js', ...chunks].map((file) => `dist/${file}`);
}

export const firstScreenSize = (build: string, page: string): number =>
  gzipped(firstScreenFiles(build, page));
export const widgetSize = (): number => gzipped(widgetFiles());
export const elementsSize = (): number => gzipped(['dist/elements.js']);
