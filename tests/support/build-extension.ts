// Builds Chrome's extension into `.output/with-site`, with the addresses of this process's environment.
import { build } from 'wxt';
import { extensionConfig } from '../../scripts/build/extension.ts';

await build({ ...extensionConfig('full'), configFile: false, outDirTemplate: 'with-site' });
