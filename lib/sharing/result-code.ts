import { readCode, writeCode } from './code.ts';
import { fromShellCode, SHELL_CODES } from './shell-codes.ts';

/** A finished game as it travels with a shared result. Only its own game can read the body. */
export type CarriedGame = { game: string; body: string; name: string };

export const resultCode = ({ game, body, name }: CarriedGame): string =>
  writeCode({ prefix: SHELL_CODES.result, version: 1, body: `${game},${body}`, caption: name });

/**
 * The game in the first such code of a text.
 *
 * @throws LinkError
 */
export function carriedGameIn(text: string): CarriedGame {
  const code = readCode(
    [{ linkPrefix: SHELL_CODES.result }],
    fromShellCode('result', text).slice(0, 2000),
  );
  const [game = '', ...rest] = code.body.split(',');
  return { game, body: rest.join(), name: code.caption };
}
