import { lazy } from '../shared/lazy.tsx';

export const ShareResult = lazy(async () => (await import('./ShareResult.tsx')).ShareResult);
