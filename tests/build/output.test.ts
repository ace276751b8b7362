import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { chromeIdOf, IDS } from '../../scripts/build/ids.ts';
import { filesIn } from '../../scripts/files-in.ts';

test.each(['chrome', 'firefox'])('the %s build is Manifest V3 and asks for little', (browser) => {
  const folder = `.output/${browser}-mv3`;
  const manifest = JSON.parse(readFileSync(`${folder}/manifest.json`, 'utf8'));
  expect(manifest).toMatchObject({
    manifest_version: 3,
    permissions: ['storage', 'unlimitedStorage', 'alarms'],
    optional_permissions: browser === 'chrome' ? ['topSites', 'favicon'] : ['topSites'],
    action: { default_popup: 'popup.html', default_title: 'Tilebreak' },
    chrome_url_overrides: { newtab: 'newtab.html' },
    commands: { _execute_action: {} },
  });
  expect([manifest.host_permissions, manifest.content_scripts]).toEqual([undefined, undefined]);
  const files = [manifest.icons[128], 'play.html', 'licenses/scowl.txt', 'licenses/word-list.txt'];
  expect(files.filter((file) => !existsSync(`${folder}/${file}`))).toEqual([]);
});

test.each(['chrome', 'firefox'])(
  'the popup edition for %s has nothing of the new tab',
  (browser) => {
    const folder = `.output/${browser}-mv3-popup`;
    const manifest = JSON.parse(readFileSync(`${folder}/manifest.json`, 'utf8'));
    expect(manifest).toMatchObject({
      name: 'Tilebreak Popup',
      permissions: ['storage', 'unlimitedStorage', 'alarms'],
      action: { default_popup: 'popup.html' },
    });
    expect([
      manifest.chrome_url_overrides,
      manifest.optional_permissions,
      existsSync(`${folder}/newtab.html`),
    ]).toEqual([undefined, undefined, false]);
  },
);

test.each([
  ['chrome-mv3', 'de', /Tab/],
  ['firefox-mv3-popup', 'pt_BR', /barra/],
  ['firefox-mv3', 'en', /new tab/],
])('%s describes itself in %s', (build, locale, words) => {
  const read = (path) => JSON.parse(readFileSync(`.output/${build}/${path}`, 'utf8'));
  expect(read('manifest.json')).toMatchObject({
    description: '__MSG_description__',
    default_locale: 'en',
  });
  expect(read(`_locales/${locale}/messages.json`).description.message).toMatch(words);
});

test.each(['chrome-mv3', 'chrome-mv3-popup'])('%s has a key of its own for ChromeOS', (build) => {
  const { commands } = JSON.parse(readFileSync(`.output/${build}/manifest.json`, 'utf8'));
  expect(commands._execute_action.suggested_key).toEqual({
    default: 'Alt+Shift+L',
    chromeos: 'Alt+Shift+Q',
  });
});

test('no placeholder is left in a built page or manifest', () => {
  const files = filesIn('.output').filter(
    (path) => /^[\w-]+\/[^/]+\.(html|json|webmanifest)$/.test(path) && !path.includes('-dev/'),
  );
  expect(files.length).toBeGreaterThan(15);
  expect(files.filter((path) => /%[A-Z_]+%/.test(readFileSync(`.output/${path}`, 'utf8')))).toEqual(
    [],
  );
});

test('the extension ids, under which players’ data is kept, never change', () => {
  expect(
    Object.values(IDS).flatMap(({ chromeKey, firefox }) => [chromeIdOf(chromeKey), firefox]),
  ).toEqual([
    'kjdjeahchnnbcjcecjhpkhkfblpildch',
    '{2aa5639d-6da1-434a-8e29-b166b3157bbb}',
    'hkmkijljemgafonaejehljkpellbgjmb',
    '{d4f38adb-7867-4416-9448-ddc0ff597467}',
  ]);
});

test('tilebreak/core runs in plain Node', () => {
  const program = `
    import { evaluate, hardModeViolation, loadWords } from 'tilebreak/core';
    import { generateBoard, loadLexicon, solveBoard } from 'tilebreak/core';
    const lexicon = await loadLexicon();
    console.log(solveBoard(generateBoard(1, lexicon).tiles, lexicon)[4].points);
    const row = { guess: 'buddy', evaluations: evaluate('DOLLY', 'buddy') };
    const { answers } = await loadWords(5);
    console.log(row.evaluations[2], hardModeViolation([row], 'silly').letter, answers[0]);`;
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', program]);
  expect(String(output)).toBe('8\npresent d aback\n');
});

test('npm run solve prints a board’s words and points, and names a bad tile or language', () => {
  const solve = (...tiles) =>
    spawnSync(process.execPath, ['--import', 'tsx', 'scripts/solve.ts', ...tiles], {
      encoding: 'utf8',
    });
  expect(solve('PO', 'wer', 'hou', 'se').stdout).toMatch(/^powerhouse +8 +po-wer-hou-se\n/);
  expect(solve('po', 'w3r')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"w3r" is not a tile'),
  });
  expect(solve('--language', 'sv')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('en, es, fr, de, pt, it, nl'),
  });
});
