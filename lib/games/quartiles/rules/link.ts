import { type CodeContents, writeCode } from '../../../sharing/code.ts';

/** A board as it is shared. Its words are worked out by whoever opens it. */
export type SharedBoard = { tiles: string[]; title: string };

export const BOARD_PREFIX = 'q';

export const boardCode = ({ tiles, title }: SharedBoard): string =>
  writeCode({ prefix: BOARD_PREFIX, version: 1, body: tiles.join(' '), caption: title });

/** The board in a code, unless it is damaged. */
export const boardIn = ({ body, caption }: CodeContents): SharedBoard | undefined =>
  /^[a-z]{2,4}(?: [a-z]{2,4}){19}$/.test(body)
    ? { tiles: body.split(' '), title: caption }
    : undefined;
