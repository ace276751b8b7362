import { extensionConfig } from './scripts/build/extension.ts';

/** For `npm run dev`. A build makes both editions. */
export default extensionConfig('full');
