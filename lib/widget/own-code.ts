import { LinkError } from '../sharing/code.ts';
import { type Challenge, parseLink, type SharedBoard } from '../sharing/link.ts';
import { OptionError } from './options.ts';

/**
 * What a share code or link holds, if the text is one.
 *
 * @throws OptionError if it is damaged.
 */
export function sharedIn(option: string, text: string): SharedBoard | Challenge | undefined {
  try {
    return /(^|#|%23)[qw]\d+\./.test(text.trim()) ? parseLink(text) : undefined;
  } catch (error) {
    throw error instanceof LinkError ? new OptionError(option, error.message) : error;
  }
}
