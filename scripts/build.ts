import { exitOnBadAddress } from './build/addresses.ts';
import { BUILDS, buildExtensions } from './build/extension.ts';
import { buildPackage } from './build/package.ts';
import { buildSite } from './build/site.ts';

exitOnBadAddress();
await buildExtensions();
await buildPackage();
await buildSite();
console.log(
  `Built dist, and in .output: ${BUILDS.map(({ folder }) => folder).join(', ')} and web.`,
);
