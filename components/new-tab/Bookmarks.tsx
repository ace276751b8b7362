import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { hostOf, LIMITS, readAddress } from '../../lib/links/address.ts';
import { nameForLink } from '../../lib/links/site-name.ts';
import { shortened } from '../../lib/messages/format.ts';
import type { Links } from '../../lib/models/links.ts';
import { onSingleClick } from '../ui/controls.tsx';
import { FileButton, readText } from '../ui/FileButton.tsx';
import { Report } from '../ui/Report.tsx';
import { useMessages } from '../ui/use-messages.ts';

type Bookmark = { url: string; name: string };

const MOST_MEGABYTES = 30;
/** A search finds the others. */
const MOST_SHOWN = 200;

/** The web pages in a browser's exported bookmarks, each once. A parsed document loads and runs nothing. */
function bookmarksIn(html: string): Bookmark[] {
  const anchors = new DOMParser()
    .parseFromString(html, 'text/html')
    .querySelectorAll('dt > a[href]');
  const found = [...anchors].flatMap((anchor): [string, Bookmark][] => {
    const address = readAddress(anchor.getAttribute('href') ?? '');
    const name = shortened(
      anchor.textContent
        .replace(/\s+/g, ' ')
        .replace(/ [-–—|] .*/, '')
        .trim(),
      LIMITS.name - 1,
    );
    return 'url' in address ? [[address.url, { url: address.url, name }]] : [];
  });
  return [...new Map(found).values()];
}

/** Brings in links from a bookmarks file, by ticking them. */
export function Bookmarks({ links, onAdded }: { links: Links; onAdded(): void }): VNode {
  const t = useMessages('bookmarks');
  const [found, setFound] = useState<Bookmark[]>([]);
  const [problem, setProblem] = useState<string>();
  const [search, setSearch] = useState('');
  const [ticked, setTicked] = useState<Bookmark[]>([]);
  const own = links.all.value;
  const room = LIMITS.links - own.length - ticked.length;
  const matching = found.filter(({ url, name }) =>
    `${name} ${url}`.toLowerCase().includes(search.trim().toLowerCase()),
  );

  async function read(file: File): Promise<void> {
    if (file.size > MOST_MEGABYTES * 1e6)
      return setProblem(t.tooLarge({ megabytes: MOST_MEGABYTES }));
    const all = bookmarksIn(await readText(file));
    const fresh = all.filter(({ url }) => !own.some((link) => link.url === url));
    setProblem(fresh.length > 0 ? undefined : all.length > 0 ? t.nothingNew : t.noBookmarks);
    setFound(fresh);
    setTicked([]);
  }

  function add(): void {
    for (const { url, name } of found.filter((one) => ticked.includes(one)))
      links.save({ address: url, name }, nameForLink);
    onAdded();
  }

  return (
    <div class="form bookmarks">
      <h3>{t.heading}</h3>
      <FileButton label={t.choose} accept=".html,.htm" onChoose={read} />
      <Report text={problem} />
      {found.length > 0 && (
        <>
          <label>
            {t.search}
            <input
              type="search"
              value={search}
              onInput={(event) => setSearch(event.currentTarget.value)}
            />
          </label>
          <div class="bookmark-list">
            {matching.slice(0, MOST_SHOWN).map((one) => (
              <label key={one.url} class="tick">
                <input
                  type="checkbox"
                  checked={ticked.includes(one)}
                  disabled={room <= 0 && !ticked.includes(one)}
                  onChange={() =>
                    setTicked(
                      ticked.includes(one)
                        ? ticked.filter((other) => other !== one)
                        : [...ticked, one],
                    )
                  }
                />
                <span>
                  <bdi>{one.name}</bdi> <small>{one.name ? hostOf(one.url) : one.url}</small>
                </span>
              </label>
            ))}
          </div>
          <p class="fine-print" role="status">
            {matching.length > MOST_SHOWN && t.more({ count: matching.length - MOST_SHOWN })}{' '}
            {t.room({ count: room })}
          </p>
          <button
            type="button"
            class="button primary"
            disabled={ticked.length === 0}
            onClick={onSingleClick(add)}
          >
            {t.add({ count: ticked.length })}
          </button>
        </>
      )}
    </div>
  );
}
