import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { beforeAll, beforeEach, onTestFinished } from 'vitest';
import { until } from './browser.ts';
import { onNewOrigin } from './new-origin.ts';

const TYPES = {
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.html': 'text/html; charset=utf-8',
};

/** Serves on a free port of this machine. `read` gives or promises a path's content, or nothing. */
export const serve = (read, headers = () => ({})) => onNewOrigin(() => listen(read, headers));

async function listen(read, headers) {
  const server = createServer(async (request, response) => {
    const pathname = new URL(request.url, 'http://host').pathname.replace(/\/$/, '/index.html');
    const body = await read(pathname);
    const missing = pathname === '/favicon.ico' ? 204 : 404;
    response.writeHead(body === undefined ? missing : 200, {
      'content-type': body?.type ?? TYPES[extname(pathname)] ?? 'text/plain',
      'cache-control': 'no-store',
      ...headers(),
    });
    response.end(body instanceof Blob ? await body.text() : body);
  });
  await new Promise((done) => server.listen(0, '127.0.0.1', done));
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

export const fileIn = (folder) => (path) =>
  existsSync(join(folder, path)) ? readFileSync(join(folder, path)) : undefined;

/** Notes all that the page's own scripts could hear. */
const LISTENER = `
  window.heard = [];
  for (const type of ['guess', 'word', 'end', 'error'])
    document.addEventListener(type, ({ target, detail }) => heard.push([target.id, type, detail]), true);
  window.ready = [];
  document.addEventListener('ready', ({ target, detail }) => ready.push([target.id, detail]));
  addEventListener('error', (event) => heard.push(['window', event.message]));
  addEventListener('unhandledrejection', (event) => heard.push(['window', String(event.reason)]));
  addEventListener('securitypolicyviolation', (event) => heard.push(['policy', event.blockedURI]));
  window.shortcuts = [];
  for (const type of ['keydown', 'keypress', 'keyup'])
    document.addEventListener(type, (event) => shortcuts.push(event.key));`;

/** Someone else's site under a strict policy, with the built widget on a second origin. */
export function serveHostSite() {
  const site = {};
  const files = new Map();
  beforeAll(async () => {
    const cdn = await serve(
      async (path) => {
        if (site.delay) await pause(site.delay);
        const body = fileIn('dist')(path);
        return site.isServed(path, String(body)) ? body : undefined;
      },
      () => ({ 'access-control-allow-origin': '*' }),
    );
    const host = await serve(
      (path) => files.get(path),
      () => ({ 'content-security-policy': `default-src 'self'; script-src 'self' ${cdn.origin}` }),
    );
    Object.assign(site, { cdn: cdn.origin, origin: host.origin });
    return () => [cdn, host].map((server) => server.close());
  });
  beforeEach(() => {
    Object.assign(site, { isServed: () => true, delay: 0 });
  });

  /** Each page has a path of its own, and so progress of its own. */
  site.open = (
    session,
    body,
    { css = '', first = '', last = '', script = 'tilebreak.js', ...options } = {},
  ) => {
    const name = `/${files.size}`;
    files
      .set(`${name}.css`, css)
      .set(`${name}.js`, LISTENER + first)
      .set(`${name}-last.js`, last)
      .set(
        `${name}.html`,
        `<!doctype html><html lang="en"><title>Host</title>
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <link rel="stylesheet" href="${name}.css"><script src="${name}.js"></script>
      <script type="module" src="${site.cdn}/${script}"></script>
      <script type="module" src="${name}-last.js"></script><main>${body}</main>`,
      );
    return session.open(`${site.origin}${name}.html`, { ready: 'main', ...options });
  };
  return site;
}

export const heard = (page) => page.evaluate(() => window.heard);

export const inside = (page, widget, selector) => until(() => page.$(`${widget} >>> ${selector}`));

export const textIn = (page, widget) =>
  page.$eval(widget, (element) => element.shadowRoot.textContent);

export const seeIn = (page, widget, words) =>
  until(async () => (await textIn(page, widget)).includes(words));

/** Clicks a widget where it has no control, once its board is there. */
export async function enter(page, widget) {
  await inside(page, widget, '[part=board]');
  await (await inside(page, widget, '[part=title]')).click();
}

/**
 * The site on a new origin, with no service worker, and with a blank page beside it.
 *
 * @param hold Is given each file's text, and may promise to let it through later.
 */
export async function serveBareSite(hold = () => {}) {
  const own = { '/blank.html': '<!doctype html><main></main>', '/sw.js': '' };
  const { origin, close } = await serve(async (path) => {
    const body = own[path] ?? fileIn('.output/web')(path);
    await hold(String(body), path);
    return body;
  });
  onTestFinished(close);
  return { origin, url: `${origin}/`, blank: [`${origin}/blank.html`, { ready: 'main' }] };
}
