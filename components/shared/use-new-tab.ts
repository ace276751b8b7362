import type { NewTabHost } from '../../lib/models/extension.ts';
import { type Host, useApp } from './context.ts';
import { useLoaded } from './use-loaded.ts';

const load = async (host: Host): Promise<NewTabHost | undefined> => host.loadNewTab?.();

export const useNewTab = (): NewTabHost | undefined | 'loading' => useLoaded(useApp().host, load);
