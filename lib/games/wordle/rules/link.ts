import { type CodeContents, writeCode } from '../../../sharing/code.ts';
import { languageOf } from '../../../words/languages/index.ts';
import { type LanguageTag, tagOf } from '../../../words/languages/tags.ts';
import { firstNonLetter } from '../../../words/languages/typed.ts';

/** It holds the word itself and not its index in a list, so it outlives any change to the lists. */
export type Challenge = { secret: string; clue: string; language?: LanguageTag };

export const CHALLENGE_PREFIX = 'w';

const FIRST_BODY = /^[a-z]{4,8}$/;
/** Version 2 has the word's language before a colon. */
const SECOND_BODY = /^([a-z]{2}):(.{3,12})$/;

/** Version 1 is the shorter, and holds only English words of four to eight letters. */
export const challengeCode = ({ secret, clue, language = 'en' }: Challenge): string =>
  writeCode({
    prefix: CHALLENGE_PREFIX,
    ...(language === 'en' && FIRST_BODY.test(secret)
      ? { version: 1, body: secret }
      : { version: 2, body: `${language}:${secret}` }),
    caption: clue,
  });

/** The challenge in a code, unless it is damaged. */
export function challengeIn({ version, body, caption: clue }: CodeContents): Challenge | undefined {
  if (version === 1) return FIRST_BODY.test(body) ? { secret: body, clue } : undefined;
  const [, tag, secret = ''] = SECOND_BODY.exec(body) ?? [];
  const language = tagOf(tag);
  return language && !firstNonLetter(languageOf(language), secret)
    ? { secret, clue, language }
    : undefined;
}
