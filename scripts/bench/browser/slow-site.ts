import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createSecureServer } from 'node:http2';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import * as v from 'valibot';
import { launch } from '../../browsers/launch.ts';
import { filesIn } from '../../files-in.ts';
import { addHostPages, type Opener } from './lab.ts';

const NETWORK = { download: 1_600_000 / 8, upload: 750_000 / 8, latency: 150 };

const TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
};

/** Browsers speak HTTP/2 only over TLS, and without it a build of many files would wait for connections. */
const selfSignedPem = (): Buffer =>
  execFileSync(
    'openssl',
    'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout -'.split(' '),
    { stdio: 'pipe' },
  );

/** A project's built site and widget on a slow network. Each page that it opens is a first visit. */
export async function openSlowSite(project: string): Promise<Opener> {
  const folder = mkdtempSync(join(tmpdir(), 'tilebreak-bench-'));
  cpSync(join(project, '.output/web'), folder, { recursive: true });
  addHostPages(project, folder);
  const files = new Map(
    filesIn(folder).map((file) => [`/${file}`, gzipSync(readFileSync(join(folder, file)))]),
  );
  rmSync(folder, { recursive: true });

  const pem = selfSignedPem();
  const server = createSecureServer({ key: pem, cert: pem }, ({ url }, response) => {
    const body = files.get(url);
    const headers = { 'content-type': TYPES[extname(url)] ?? '', 'content-encoding': 'gzip' };
    if (body) response.writeHead(200, headers).end(body);
    else response.writeHead(404).end();
  });
  await once(server.listen(0, 'localhost'), 'listening');
  const { port } = v.parse(v.object({ port: v.number() }), server.address());
  const browser = await launch('chrome', { acceptInsecureCerts: true });

  return {
    async open(path, { before = '' } = {}) {
      for (const used of browser.browserContexts().slice(1)) await used.close();
      const page = await (await browser.createBrowserContext()).newPage();
      await page.emulateNetworkConditions(NETWORK);
      await page.evaluateOnNewDocument(before);
      await page.goto(`https://localhost:${port}/${path}`);
      return page;
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
