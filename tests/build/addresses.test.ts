import { spawnSync } from 'node:child_process';
import { parseEnv } from 'node:util';
import { expect, test } from 'vitest';
import { envFileOf, readAddresses } from '../../scripts/build/addresses.ts';

test.each([
  ['https://example.org', 'https://example.org/'],
  [' https://Example.org/games ', 'https://example.org/games/'],
  ['https://example.org/games/index.html', 'https://example.org/games/'],
  ['http://127.0.0.1:8080/a/', 'http://127.0.0.1:8080/a/'],
  ['', ''],
])('the site %j is %j', (given, site) => {
  expect(readAddresses({ TILEBREAK_SITE: given }).site).toBe(site);
});

test.each([
  'example.org',
  'localhost:8080',
  'https:example.org',
  'javascript:alert(1)',
  'https://example.org/my games',
  'https://example.org/?a=1',
  'https://example.org/#',
  'https://me:secret@example.org',
])('%j stops the build, and the message names the variable', (given) => {
  for (const name of ['TILEBREAK_SITE', 'TILEBREAK_SOURCE'])
    expect(() => readAddresses({ [name]: given })).toThrow(
      `${name} is "${given}". Give an address`,
    );
});

test('the build then prints that message and nothing else', () => {
  const { status, stderr } = spawnSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts'], {
    env: { ...process.env, TILEBREAK_SITE: 'example.org' },
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^TILEBREAK_SITE is .*\n$/)]);
});

test('the file in the sources archive gives the same addresses', () => {
  const addresses = { site: 'https://example.org/a/', source: 'https://example.org/b' };
  expect(readAddresses(parseEnv(envFileOf(addresses)))).toEqual(addresses);
});
