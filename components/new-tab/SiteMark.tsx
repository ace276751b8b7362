import type { VNode } from 'preact';
import { hash } from '../../lib/hash.ts';
import { hostOf } from '../../lib/links/address.ts';
import type { PageLinks } from './use-links.ts';
import './SiteMark.css';

/** White has 4.5 to 1 on each. */
const COLOURS = [
  '#c8432f',
  '#b45a09',
  '#2b8449',
  '#0e7c86',
  '#2f6bd0',
  '#6d4fd0',
  '#b03a7c',
  '#59616f',
];

type Props = Pick<PageLinks, 'icons'> & { site: { url: string; name: string } };

/** A site's icon, or else its initial on a colour of its own. */
export function SiteMark({ site: { url, name }, icons }: Props): VNode {
  const host = hostOf(url);
  const icon = icons.get(host);
  const [first] = new Intl.Segmenter().segment(name);
  return icon ? (
    <span class="site-mark">
      <img src={icon} alt="" draggable={false} />
    </span>
  ) : (
    <span
      class="site-mark"
      data-initial={first?.segment}
      style={{ background: COLOURS[hash(host + name) % COLOURS.length] }}
    />
  );
}
