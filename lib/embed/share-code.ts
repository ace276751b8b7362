import { GAMES } from '../games/index.ts';
import { type CodeContents, isCodeOrLink, LinkError, readCode } from '../sharing/code.ts';
import { optionMessages as t } from './option-messages.ts';
import { OptionError } from './options.ts';

export const isShareCode = (text: string): boolean => isCodeOrLink(GAMES, text);

/**
 * What an attribute's share code or link holds, if its text is one.
 *
 * @throws OptionError if it is damaged, or has another prefix.
 */
export function codeIn(option: string, text: string, prefix: string): CodeContents | undefined {
  if (!isShareCode(text)) return;
  try {
    const contents = readCode(GAMES, text);
    if (contents.prefix === prefix) return contents;
    throw new OptionError(option, t.otherGamesCode(contents.prefix));
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    throw new OptionError(option, t.links.problems[error.problem]);
  }
}
