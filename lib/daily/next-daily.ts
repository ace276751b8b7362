import type { LanguageTag } from '../words/languages/tags.ts';
import type { DayStatus } from './status.ts';
import { isDone } from './status.ts';
import type { Week } from './week.ts';

type Candidate = { gameId: string; language: LanguageTag; status: DayStatus; week: Week };

/**
 * The open daily to lead to from a result: one in the language that the player is in, or else one in
 * another that they have played this week. The game on screen comes first among each.
 *
 * @param language That of the game on screen, if it has a choice of them.
 */
export function nextDaily<Daily extends Candidate>(
  dailies: readonly Daily[],
  gameId: string | undefined,
  language: LanguageTag | undefined,
): Daily | undefined {
  const open = dailies
    .filter(({ status }) => !isDone(status))
    .toSorted((a, b) => Number(b.gameId === gameId) - Number(a.gameId === gameId));
  return (
    open.find((daily) => !language || daily.language === language) ??
    open.find(({ week }) => week.some(({ status }) => status !== 'unplayed'))
  );
}
