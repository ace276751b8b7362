import { strToU8 } from 'fflate';
import * as v from 'valibot';
import { captionProblem } from '../sharing/caption.ts';
import { pack, unpack } from '../sharing/packed.ts';
import { ATTRIBUTES } from './attributes.ts';
import type { Markup } from './markup.ts';

/** Characters. A word for each day of a year, each with the longest clue, is well within it. */
export const LONGEST_GAME_LINK = 64_000;
/** Bytes before compression. */
const LARGEST_CONTENTS = 200_000;

const COLOUR_PROPERTY = /^--(?:tile|tilebreak)-[a-z-]+$/;
const COLOUR = /^#[\da-f]{3,8}$/i;
/** What a link may set. Where progress is kept is for the page to say, and the title has a field. */
const LINK_ATTRIBUTES = ATTRIBUTES.filter(
  (name) => name !== 'storage-key' && name !== 'share-title',
);
/** A link with one of these is of version 2. */
const SINCE_VERSION_2 = ['past', 'next-word', 'revision'];

const ContentsSchema = v.strictObject({
  id: v.string(),
  title: v.pipe(
    v.string(),
    v.check((title) => !captionProblem(title)),
  ),
  tag: v.pipe(v.string(), v.regex(/^[a-z]+-game$/)),
  attributes: v.record(v.picklist(LINK_ATTRIBUTES), v.string()),
  styles: v.record(
    v.pipe(v.string(), v.regex(COLOUR_PROPERTY)),
    v.pipe(v.string(), v.regex(COLOUR)),
  ),
});

/** A game as the site plays it from a link. Links with the same `id` share their progress. */
export type LinkedGame = Markup & { id: string; title: string };

export type GameLinkProblem = 'too-long' | 'not-a-link' | 'newer' | 'cut-short' | 'damaged';

const only = (
  all: Record<string, string>,
  isKept: (name: string, value: string) => boolean,
): Record<string, string> =>
  Object.fromEntries(Object.entries(all).filter(([name, value]) => isKept(name, value)));

/** The link to a game on that page, unless it would be over the limit. No word shows in it. */
export function gameLink(page: string, game: LinkedGame): string | undefined {
  const contents = JSON.stringify({
    ...game,
    attributes: only(game.attributes, (name) => LINK_ATTRIBUTES.includes(name)),
    styles: only(game.styles, (name, value) => COLOUR_PROPERTY.test(name) && COLOUR.test(value)),
  });
  if (strToU8(contents).length > LARGEST_CONTENTS) return;
  const version = SINCE_VERSION_2.some((name) => name in game.attributes) ? 2 : 1;
  const link = `${page}#g${version}.${pack(contents)}`;
  return link.length > LONGEST_GAME_LINK ? undefined : link;
}

/** Reads a link, its fragment or an `<iframe>` that holds it, even if mail has broken it over lines. */
export function readGameLink(text: string): LinkedGame | GameLinkProblem {
  const whole = text.replace(/\s|\u200b|%20|%0A|%0D/gi, '');
  const [code = '', version, payload = '', check = ''] =
    /(?:^|#|%23)g(\d+)\.([\w-]*)(?:\.([0-9a-z]{0,7}))?/.exec(whole) ?? [];
  if (!version) return 'not-a-link';
  if (code.length > LONGEST_GAME_LINK) return 'too-long';
  if (version !== '1' && version !== '2') return 'newer';
  const unpacked = unpack(payload, check, LARGEST_CONTENTS);
  if (typeof unpacked === 'string') return unpacked;
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), ContentsSchema), unpacked.text);
  return read.success ? read.output : 'damaged';
}

/** When a linked list was last edited, in seconds since 1970, or 0 if it does not say. */
export const revisionOf = ({ attributes }: Markup): number => Number(attributes.revision) || 0;
