import { optionMessages as t } from '../../../embed/option-messages.ts';
import { OptionError } from '../../../embed/options.ts';
import { codeIn } from '../../../embed/share-code.ts';
import { CHALLENGE_PREFIX, type Challenge, challengeIn } from './link.ts';

/**
 * The challenge in a site's `secret`, if that is a code or a link.
 *
 * @throws OptionError
 */
export function readOwnChallenge(text: string): Challenge | undefined {
  const code = codeIn('secret', text, CHALLENGE_PREFIX);
  const challenge = code && challengeIn(code);
  if (code && !challenge) throw new OptionError('secret', t.links.damagedChallenge);
  return challenge;
}
