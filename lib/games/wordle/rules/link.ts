import type { CodeContents } from '../../../sharing/code.ts';
import { writeCode } from '../../../sharing/code.ts';

/** It holds the word itself and not its index in a list, so it outlives any change to the lists. */
export type Challenge = { secret: string; clue: string };

export const CHALLENGE_PREFIX = 'w';

export const challengeCode = ({ secret, clue }: Challenge): string =>
  writeCode({ prefix: CHALLENGE_PREFIX, body: secret, caption: clue });

/** The challenge in a code, unless it is damaged. */
export const challengeIn = ({ body, caption }: CodeContents): Challenge | undefined =>
  /^[a-z]{4,8}$/.test(body) ? { secret: body, clue: caption } : undefined;
