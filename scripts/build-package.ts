import { exitOnBadAddress } from './build/addresses.ts';
import { buildPackage } from './build/package.ts';

exitOnBadAddress();
await buildPackage();
