import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, createServer } from 'vite';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { run, tool } from '../support/commands.ts';
import { inEachBrowser } from '../support/each-browser.ts';
import { FRAMEWORK_APPS } from '../support/framework-apps.ts';
import { enter, fileIn, seeIn, serve } from '../support/host-site.ts';
import { board, click, guess } from '../support/player.ts';

const GAMES = `<wordle-game secret="crane"></wordle-game>
  <quartiles-game words="telescope astronaut satellite supernova meteorite"></quartiles-game>`;

const COMPILER_OPTIONS = {
  strict: true,
  noEmit: true,
  module: 'nodenext',
  target: 'es2022',
  types: [],
};

const FILES = {
  'package.json': '{ "private": true, "type": "module" }',
  'plain.html': `<!doctype html><script type="module" src="node_modules/tilebreak/dist/tilebreak.js"></script>${GAMES}`,
  'index.html': `<!doctype html><link rel="icon" href="data:,"><script type="module" src="./main.ts"></script>${GAMES}`,
  'main.ts': `
    import 'tilebreak';
    import 'tilebreak/elements';
    import { evaluate } from 'tilebreak/core';
    const wordle = document.querySelector('wordle-game')!;
    wordle.addEventListener('end', ({ detail }) => (document.title = detail.guesses.join()));
    wordle.addEventListener('error', ({ detail }) => detail.cause.length);
    wordle.addEventListener('click', (event) => event.clientX);
    // @ts-expect-error: only Quartiles has a score
    wordle.addEventListener('end', ({ detail }) => detail.score);
    document.querySelector('quartiles-game')!.addEventListener('word', ({ detail }) => detail.points + 1);
    document.createElement('wordle-row').evaluations = evaluate('crane', 'train');`,
  'tsconfig.json': JSON.stringify({ compilerOptions: COMPILER_OPTIONS, files: ['main.ts'] }),
};

/** Builds the React and Vue apps in a folder of their own, so that the plain one has neither. */
async function buildFrameworkApps(root) {
  mkdirSync(join(root, 'node_modules/@types'), { recursive: true });
  for (const name of ['react', 'react-dom', '@types/react', '@types/react-dom', 'vue'])
    symlinkSync(resolve('node_modules', name), join(root, 'node_modules', name), 'junction');
  cpSync(join(root, '../node_modules/tilebreak'), join(root, 'node_modules/tilebreak'), {
    recursive: true,
  });
  const compilerOptions = { ...COMPILER_OPTIONS, jsx: 'react-jsx', skipLibCheck: true };
  const tsconfig = JSON.stringify({ compilerOptions, files: ['react.tsx', 'vue.ts'] });
  for (const [name, content] of Object.entries({ ...FRAMEWORK_APPS, 'tsconfig.json': tsconfig }))
    writeFileSync(join(root, name), content);
  await build({
    root,
    configFile: false,
    logLevel: 'error',
    base: './',
    // With the compiler, since its template is a string.
    resolve: { alias: { vue: 'vue/dist/vue.esm-browser.prod.js' } },
    build: { rollupOptions: { input: ['react', 'vue'].map((name) => join(root, `${name}.html`)) } },
  });
}

/** Packs the last build. In the checkout, `npm pack` would build it again under the other tests. */
async function pack(folder) {
  cpSync('dist', join(folder, 'source/dist'), { recursive: true });
  const { scripts, ...manifest } = JSON.parse(readFileSync('package.json', 'utf8'));
  writeFileSync(join(folder, 'source/package.json'), JSON.stringify(manifest));
  await run('npm', ['pack', './source'], { cwd: folder });
  return join(folder, `tilebreak-${manifest.version}.tgz`);
}

// Installing from git builds the last commit with all of its tools, which takes minutes and the registry.
const SOURCES =
  process.env.npm_lifecycle_event === 'test:git'
    ? [['a git URL', () => `git+${pathToFileURL(resolve())}`]]
    : [['its tarball', pack]];

describe.each(SOURCES)('installed from %s', (_, locate) => {
  let folder = '';
  let source = '';
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'tilebreak-'));
    for (const [name, content] of Object.entries(FILES)) writeFileSync(join(folder, name), content);
    source = await locate(folder);
    await run('npm', ['install', '--no-audit', '--no-fund', source], { cwd: folder });
    await build({
      root: folder,
      configFile: false,
      logLevel: 'error',
      base: './',
      build: { outDir: 'built' },
    });
    await buildFrameworkApps(join(folder, 'apps'));
    return () => rmSync(folder, { recursive: true });
  }, 600_000);

  test.runIf(locate === pack)('publint and attw find nothing', async () => {
    expect(await tool('publint', 'run', source, '--strict')).toContain('All good');
    expect(
      await tool(
        'attw',
        source,
        '--no-definitely-typed',
        '--exclude-entrypoints',
        'custom-elements.json',
      ),
    ).toContain('No problems found');
  });

  test.each([
    ['with no framework', '.'],
    ['in React and Vue', 'apps'],
  ])('its types know the tags and their events, %s', async (_name, path) => {
    expect(await tool('tsc', '-p', join(folder, path))).toBe('');
  });

  test('a server can import or require every entry, and use the core', async () => {
    const program = `
      const entries = ['tilebreak', 'tilebreak/elements', 'tilebreak/core'];
      Promise.all(entries.map((name) => import(name))).then(async ([, , { evaluate }]) => {
        const { loadWords } = entries.map(require).at(-1);
        console.log(evaluate('dolly', 'buddy')[2], (await loadWords(5)).answers[0]);
      });`;
    expect(
      await run(process.execPath, ['--input-type=commonjs', '-e', program], { cwd: folder }),
    ).toBe('present aback\n');
  });

  async function serveFiles(path) {
    const server = await serve(fileIn(folder));
    onTestFinished(server.close);
    return server.origin + path;
  }

  async function serveWithVite() {
    const server = await createServer({
      root: folder,
      configFile: false,
      logLevel: 'error',
      server: { host: '127.0.0.1', port: 0 },
    });
    onTestFinished(() => server.close());
    return (await server.listen()).resolvedUrls.local[0];
  }

  inEachBrowser((session) => {
    test.each(['react.html', 'react.html?late', 'vue.html', 'vue.html?late'])(
      '%s sets, changes and hears its game',
      async (path) => {
        const page = await session.open(await serveFiles(`/apps/dist/${path}`), {
          ready: 'wordle-game',
        });
        const options = () =>
          page.$eval('wordle-game', (game) => [game.hardMode, game.noStorage, game.storageKey]);
        await enter(page, 'wordle-game');
        expect(await options()).toEqual([true, false, 'lesson']);
        await guess(page, 'train', 'bulky');
        await seeIn(page, 'wordle-game', 'must be');
        await click(page, 'Easy');
        await expect.poll(options).toEqual([false, false, 'lesson']);
        await page.waitForFunction(
          () => !document.querySelector('wordle-game').shadowRoot.textContent.includes('Hard'),
        );
        await enter(page, 'wordle-game');
        await guess(page, '', 'crane');
        await expect.poll(() => page.title()).toBe('crane');
        expect(await board(page, 'wordle-game')).toHaveLength(3);
      },
    );

    test.each([
      ['a plain page', () => serveFiles('/plain.html')],
      ['a built Vite app', () => serveFiles('/built/')],
      ['Vite’s dev server', serveWithVite],
    ])('both games and the coach play in %s', async (_name, address) => {
      const page = await session.open(await address(), { ready: 'wordle-game' });
      await enter(page, 'quartiles-game');
      await guess(page, 'astronaut');
      await seeIn(page, 'quartiles-game', 'ASTRONAUT +8');
      await enter(page, 'wordle-game');
      await guess(page, 'train', 'crane');
      await click(page, 'Review', 'wordle-game');
      await seeIn(page, 'wordle-game', 'The coach’s own game');
      await seeIn(page, 'wordle-game', 'noun');
      await page.close();
    });
  });
});
