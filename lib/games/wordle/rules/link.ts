import type { CodeContents } from '../../../sharing/code.ts';
import { writeCode } from '../../../sharing/code.ts';

/** It holds the word itself and not its index in a list, so it outlives any change to the lists. */
export type Challenge = { secret: string; clue: string };

export const CHALLENGE_PREFIX = 'w';

const FIRST_BODY = /^([a-z]{4,8})$/;
/** Version 2 has the words' language before a colon. */
const SECOND_BODY = /^en:([a-z]{3,12})$/;

/** A code of version 1 where the word fits one, so that older builds can open it. */
export const challengeCode = ({ secret, clue }: Challenge): string =>
  writeCode({
    prefix: CHALLENGE_PREFIX,
    ...(FIRST_BODY.test(secret)
      ? { version: 1, body: secret }
      : { version: 2, body: `en:${secret}` }),
    caption: clue,
  });

/** The challenge in a code, unless it is damaged. */
export function challengeIn({ version, body, caption }: CodeContents): Challenge | undefined {
  const secret = (version === 1 ? FIRST_BODY : SECOND_BODY).exec(body)?.[1];
  return secret ? { secret, clue: caption } : undefined;
}
