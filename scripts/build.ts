import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { build as buildWithVite } from 'vite';
import { build as buildWithWxt } from 'wxt';

async function buildPackage(): Promise<void> {
  await buildWithVite({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: { minify: false, lib: { entry: { core: 'lib/core.ts' }, formats: ['es'] } },
  });
  const typescript = dirname(createRequire(import.meta.url).resolve('typescript/package.json'));
  execFileSync(process.execPath, [join(typescript, 'bin/tsc'), '-p', 'tsconfig.package.json'], {
    stdio: 'inherit',
  });
}

// WXT lists every file that it writes. Only its warnings and errors are of use here.
const quiet = (): void => {};
const logger = {
  ...console,
  debug: quiet,
  log: quiet,
  info: quiet,
  success: quiet,
  fatal: console.error,
  level: 1,
};

for (const browser of ['chrome', 'firefox']) await buildWithWxt({ browser, logger });
await buildWithVite({ logLevel: 'warn' });
await buildPackage();
console.log('Built .output/chrome-mv3, .output/firefox-mv3, .output/web and dist.');
