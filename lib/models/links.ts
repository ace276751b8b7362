import { computed, type ReadonlySignal } from '@preact/signals';
import { dayAt } from '../calendar/day.ts';
import { LIMITS, type LinkProblem, readAddress } from '../links/address.ts';
import type { LinkDaily } from '../links/dailies.ts';
import { readLinkDailies, tickEntry } from '../links/dailies.ts';
import { type Link, readLinks } from '../links/read.ts';
import { randomId } from '../random.ts';
import { nextStamp } from '../storage/fields.ts';
import { linkDailies, links, type StoredLink } from '../storage/kinds/links.ts';
import type { Records } from '../storage/store.ts';
import type { AppModel } from './app.ts';
import { historyOf } from './history.ts';

export type TypedLink = { address: string; name: string; isDaily?: boolean; counts?: boolean };

export type Links = {
  all: ReadonlySignal<Link[]>;
  dailies: ReadonlySignal<LinkDaily[]>;
  /**
   * Adds a link or, given an id, changes that one.
   *
   * @param nameFor Gives the name for a link that has none.
   */
  save(
    typed: TypedLink,
    nameFor: (url: string, others: readonly Link[]) => string,
    id?: string,
  ): LinkProblem | undefined;
  /** Sets today's tick of a link, or takes it back, if the link is a daily. */
  tick(id: string, isTicked: boolean): void;
  /** Puts a link at this index among all of them. */
  move(id: string, index: number): void;
  remove(id: string): void;
  restore(link: Link): void;
};

export function createLinks({ recordStore, clock, random, wallClock }: AppModel): Links {
  const { records, save } = recordStore;
  const synced = historyOf(recordStore);
  const all = computed(() => readLinks(synced.value));

  function entry(id: string, changed?: StoredLink): Records {
    const stamp = nextStamp(clock.now(), links.read(records.peek(), id)?.stamp);
    const link = changed && { name: changed.name, url: changed.url, order: changed.order };
    return links.entry({ stamp, ...(link && { link }) }, id);
  }

  function dailyEntry(id: string, { isDaily = false, counts = false }: TypedLink): Records {
    const { stamp = 0, ...old } = linkDailies.read(records.peek(), id) ?? {
      isDaily: false,
      counts: false,
    };
    if (old.isDaily === isDaily && (old.counts === counts || !isDaily)) return {};
    return linkDailies.entry({ stamp: nextStamp(clock.now(), stamp), isDaily, counts }, id);
  }

  return {
    all,
    dailies: computed(() => readLinkDailies(synced.value, wallClock.today.value)),
    tick(id, isTicked) {
      if (linkDailies.read(records.peek(), id)?.isDaily)
        save(tickEntry(records.peek(), id, dayAt(clock.now()), isTicked));
    },
    save(typed, nameFor, id = randomId(random)) {
      const address = readAddress(typed.address);
      if ('problem' in address) return address.problem;
      const { url } = address;
      const name = typed.name.replace(/\s+/g, ' ').trim();
      const others = all.peek().filter((link) => link.id !== id);
      const own = all.peek().find((link) => link.id === id);
      if ([...name].length > LIMITS.name) return 'name-too-long';
      if (own?.url !== url && others.some((link) => link.url === url)) return 'already-there';
      if (!own && others.length >= LIMITS.links) return 'too-many';
      const order = own?.order ?? (others.at(-1)?.order ?? 0) + 1;
      save({
        ...entry(id, { name: name || nameFor(url, others).slice(0, LIMITS.name), url, order }),
        ...dailyEntry(id, typed),
      });
    },
    move(id, index) {
      const moved = all.peek().find((link) => link.id === id);
      const others = all.peek().filter((link) => link !== moved);
      if (!moved || index < 0 || index > others.length) return;
      const before = others[index - 1]?.order ?? (others[0]?.order ?? 0) - 2;
      const after = others[index]?.order ?? before + 2;
      const order = (before + after) / 2;
      if (before < order && order < after) return save(entry(id, { ...moved, order }));
      // Links from two devices can share a number, which leaves no room between them.
      const renumbered = others
        .toSpliced(index, 0, moved)
        .map((link, at) => entry(link.id, { ...link, order: at }));
      save(Object.assign({}, ...renumbered));
    },
    remove: (id) => save(entry(id)),
    restore: (link) => save(entry(link.id, link)),
  };
}
