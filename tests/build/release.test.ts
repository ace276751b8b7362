import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { BUILDS } from '../../scripts/build/extension.ts';
import { sourcesArchive, storePackage } from '../../scripts/release/archives.ts';
import { run, scratchFolder, tool } from '../support/commands.ts';

const digest = (bytes) => createHash('sha256').update(bytes).digest('hex');

test('a clean build of the sources archive gives the same store packages, byte for byte', async () => {
  const folder = scratchFolder();
  for (const [path, content] of Object.entries(unzipSync(sourcesArchive()))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  // A reviewer's shell has another time zone, and none of the test runner's variables.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(NODE_ENV|MODE|DEV|PROD|SSR|BASE_URL|TEST|VITEST.*)$/.test(name),
    ),
  );
  const options = { cwd: folder, env: { ...env, TZ: 'Pacific/Auckland' } };
  await run('npm', ['ci', '--prefer-offline', '--ignore-scripts', '--no-audit'], options);
  await run('npm', ['run', 'zip'], options);

  const release = join(folder, '.output/release');
  const rebuilt = readdirSync(release)
    .filter((name) => name.endsWith('.zip'))
    .map((name) => digest(readFileSync(join(release, name))));
  expect(rebuilt.sort()).toEqual(
    BUILDS.map((build) => digest(storePackage(`.output/${build.folder}`))).sort(),
  );
}, 900_000);

test('Chrome’s store package has its manifest at the top, with no key', () => {
  const manifest = JSON.parse(
    strFromU8(unzipSync(storePackage('.output/chrome-mv3'))['manifest.json']),
  );
  expect([manifest.manifest_version, manifest.key]).toEqual([3, undefined]);
  const english = JSON.parse(readFileSync('.output/chrome-mv3/_locales/en/messages.json', 'utf8'));
  expect(english.description.message.length).toBeLessThanOrEqual(132);
});

test.each(['firefox-mv3', 'firefox-mv3-popup'])(
  'web-ext lint finds no error in %s, and no warning that is not explained',
  async (folder) => {
    const { errors, warnings } = JSON.parse(
      await tool(
        'web-ext',
        'lint',
        '--no-config-discovery',
        '--output=json',
        `--source-dir=.output/${folder}`,
      ),
    );
    const [, table] = readFileSync('docs/publishing.md', 'utf8').split('| Warning |');
    const explained = table.match(/(?<=^\| `)[A-Z_]+/gm);
    expect([errors, warnings.map(({ code }) => code).sort()]).toEqual([[], explained.sort()]);
  },
);
