import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { todayMessages } from '../../../lib/messages/en/today.ts';
import type { Site, TopSites } from '../../../lib/models/top-sites.ts';
import { useMessages } from '../../shared/use-messages.ts';
import './SiteRow.css';

const MOST_SITES = 8;

const hostOf = (url: string): string => new URL(url).hostname.replace(/^www\./, '');
const isWebPage = ({ url }: Site): boolean => /^https?:/.test(url) && URL.canParse(url);

/** Initials stand in for the sites' icons, which would take a network request or a permission. */
export function SiteRow({ source }: { source: TopSites }): VNode {
  const t = useMessages(todayMessages);
  const [sites, setSites] = useState<Site[]>([]);
  useEffect(() => {
    source.list().then((all) => setSites(all.filter(isWebPage).slice(0, MOST_SITES)));
  }, [source]);
  return (
    <nav class="sites" aria-label={t.topSites}>
      {sites.map(({ url, title }) => (
        <a key={url} href={url} title={title || url} data-initial={hostOf(url).charAt(0)}>
          <span>{hostOf(url)}</span>
        </a>
      ))}
    </nav>
  );
}
