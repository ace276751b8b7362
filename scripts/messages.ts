import { writeFileSync } from 'node:fs';
import { CATALOG_FILE, catalogSource } from './build/message-types.ts';

writeFileSync(CATALOG_FILE, catalogSource());
