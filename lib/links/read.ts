import { links, type StoredLink } from '../storage/kinds/links.ts';
import type { Records } from '../storage/store.ts';

export type Link = StoredLink & { id: string };

export const byOrder = (a: Link, b: Link): number => a.order - b.order || (a.id < b.id ? -1 : 1);

/** The player's links in their order. Those of two devices together can be more than the limit. */
export const readLinks = (records: Records): Link[] =>
  links
    .readEach(records)
    .flatMap(([id, { link }]) => (link ? [{ ...link, id }] : []))
    .sort(byOrder);
