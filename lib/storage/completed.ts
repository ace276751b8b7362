import type { Kind } from './kind.ts';

/** A board's kinds and some more, where one with the same prefix takes the place of the board's own. */
export function completed(
  ofBoard: readonly Kind<unknown>[],
  more: readonly Kind<unknown>[],
): Kind<unknown>[] {
  return [...new Map([...ofBoard, ...more].map((kind) => [kind.prefix, kind])).values()];
}
