import { useEffect, useMemo, useState } from 'preact/hooks';
import { hostOf, readAddress } from '../../lib/links/address.ts';
import type { NewTabHost } from '../../lib/models/host.ts';
import { createLinks, type Links } from '../../lib/models/links.ts';
import { useApp } from '../app/context.ts';
import { useFlag } from '../app/hooks/use-records.ts';

const MOST_VISITED = 8;

type FromBrowser = {
  /** The most-visited sites that are not among the player's own links. */
  visited: { url: string; name: string }[];
  /** By host. */
  icons: ReadonlyMap<string, string | undefined>;
};

export type PageLinks = FromBrowser & { links: Links; newTab: NewTabHost | undefined };

async function askBrowser(
  { topSites, icons }: Partial<NewTabHost>,
  own: readonly string[],
): Promise<FromBrowser> {
  const sites = ((await topSites?.list()) ?? []).filter(({ url }) => 'url' in readAddress(url));
  const hosts = [...own, ...sites.map(({ url }) => url)].map(hostOf);
  const visited = sites
    .filter(({ url }, index) => hosts.indexOf(hostOf(url)) === own.length + index)
    .slice(0, MOST_VISITED);
  // It has the list of every public suffix.
  const names = visited.length > 0 ? await import('../../lib/links/site-name.ts') : undefined;
  const found = [...own, ...visited.map(({ url }) => url)].map(async (url) => {
    const listed = sites.find((site) => hostOf(site.url) === hostOf(url));
    return [hostOf(url), listed?.icon ?? (await icons?.iconOf(url))] as const;
  });
  return {
    visited: visited.map(({ url, title }) => ({ url, name: names?.siteName(url, title) ?? url })),
    icons: new Map(await Promise.all(found)),
  };
}

/** The player's links, with what the browser has been allowed to add to them. */
export function useLinks(): PageLinks | 'loading' {
  const app = useApp();
  const links = useMemo(() => createLinks(app), [app]);
  const { newTab } = app.host;
  const [hasTopSites] = useFlag('topSites');
  const [hasIcons] = useFlag('siteIcons');
  const [fromBrowser, setFromBrowser] = useState<FromBrowser>();
  const own = links.all.value.map(({ url }) => url).join(' ');

  useEffect(() => {
    let isCurrent = true;
    const allowed = {
      topSites: hasTopSites ? newTab?.topSites : undefined,
      icons: hasIcons ? newTab?.icons : undefined,
    };
    askBrowser(allowed, own.match(/\S+/g) ?? [])
      .catch(() => askBrowser({}, []))
      .then((found) => isCurrent && setFromBrowser(found));
    return () => {
      isCurrent = false;
    };
  }, [newTab, hasTopSites, hasIcons, own]);

  return fromBrowser ? { ...fromBrowser, links, newTab } : 'loading';
}

/** The handlers that tick a daily link off, however it is opened. */
export const ticksOnOpening = (
  links: Links,
  id: string,
): Record<'onClick' | 'onAuxClick', (event: MouseEvent) => void> => ({
  onClick: () => links.tick(id, true),
  onAuxClick: ({ button }) => button === 1 && links.tick(id, true),
});
