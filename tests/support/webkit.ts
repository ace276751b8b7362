import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { until } from './browser.ts';

const KEYS = { Enter: '\ue007', Backspace: '\ue003', Escape: '\ue00c', Tab: '\ue004' };

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((done) => server.close(done));
  return port;
}

/**
 * WebKitGTK on a virtual screen. Puppeteer cannot drive it, so this gives as much of Puppeteer's
 * page as the helpers in `player.ts` use, over WebDriver.
 */
export async function startWebKit() {
  const port = await freePort();
  const home = mkdtempSync(join(tmpdir(), 'webkit-'));
  const driver = spawn(
    'xvfb-run',
    [
      '--auto-servernum',
      '--server-args=-screen 0 1280x900x24',
      'WebKitWebDriver',
      `--port=${port}`,
    ],
    // In the C locale, WebKit names a language that is no valid tag.
    { detached: true, stdio: 'ignore', env: { ...process.env, HOME: home, LC_ALL: 'C' } },
  );
  await once(driver, 'spawn');

  async function send(path, body, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await until(() => send('/status'), 'WebKitWebDriver, from the package webkit2gtk-driver');
  const session = `/session/${(await send('/session', { capabilities: {} })).sessionId}`;

  const act = (source, actions) =>
    send(`${session}/actions`, { actions: [{ id: source, type: source, actions }] });
  const strokes = (keys) =>
    act(
      'key',
      keys.flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
    );
  return {
    goto: (url) => send(`${session}/url`, { url }),
    reload: () => send(`${session}/refresh`, {}),
    evaluate: (work, ...args) =>
      send(`${session}/execute/sync`, { script: `return (${work})(...arguments)`, args }),
    keyboard: { type: (text) => strokes([...text]), press: (key) => strokes([KEYS[key]]) },
    mouse: {
      click: (x, y) =>
        act('pointer', [
          { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ]),
    },
    async close() {
      await send(session, undefined, 'DELETE').finally(() => process.kill(-driver.pid));
      await once(driver, 'exit');
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
