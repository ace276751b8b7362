import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import manifest from '../package.json';
import { exitOnBadAddress, readAddresses } from './build/addresses.ts';
import { BUILDS, buildExtensions } from './build/extension.ts';
import { loadListings } from './build/listings.ts';
import { sourcesArchive, storePackage } from './release/archives.ts';

const FOLDER = '.output/release';

function write(name: string, archive: Uint8Array): void {
  const path = `${FOLDER}/${manifest.name}-${manifest.version}-${name}.zip`;
  writeFileSync(path, archive);
  console.log(`${createHash('sha256').update(archive).digest('hex')}  ${path}`);
}

exitOnBadAddress();
await buildExtensions();
rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER);
for (const { folder } of BUILDS)
  write(folder.replace('-mv3', ''), storePackage(`.output/${folder}`));
for (const [tag, { full, popup, paragraphs, newTab }] of loadListings()) {
  const texts = { [tag]: [full, ...paragraphs, newTab], [`${tag}-popup`]: [popup, ...paragraphs] };
  for (const [name, text] of Object.entries(texts))
    writeFileSync(`${FOLDER}/listing-${name}.txt`, `${text.join('\n\n')}\n`);
}
// An unpacked sources archive is no checkout, and needs no second archive.
if (existsSync('.git')) write('sources', sourcesArchive());

const { site, source } = readAddresses();
console.log(
  site ? `The site is ${site}` : 'TILEBREAK_SITE is not set, so these share codes and no links.',
);
console.log(
  source
    ? `The source is ${source}`
    : 'TILEBREAK_SOURCE is not set, so About does not say where the source is.',
);
