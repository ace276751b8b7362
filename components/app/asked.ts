import { BRAND } from '../../lib/brand.ts';
import type { GameDefinition } from '../../lib/games/definition.ts';
import { hasCode } from '../../lib/sharing/code.ts';
import { hasShellCode } from '../../lib/sharing/shell-codes.ts';

/** What a text that is pasted or opened can lead to. */
export type Destination = 'friends' | 'dailies' | 'shared-game' | 'puzzle';

export function destinationOf(
  games: readonly GameDefinition[],
  text: string,
): Destination | undefined {
  const names = games.map(({ name }) => name).join('|');
  const hasDaily = new RegExp(`(?:${names})\\s(?:[A-Z]{2} )?(?:#|n°\\s)?\\d`).test(text);
  if (hasDaily || hasShellCode('pupil', text)) return 'friends';
  if (hasShellCode('dailies', text)) return 'dailies';
  if (hasShellCode('result', text)) return 'shared-game';
  if (hasCode(games, text)) return 'puzzle';
  return new RegExp(`${BRAND.product} (?:${names})`).test(text) ? 'friends' : undefined;
}
