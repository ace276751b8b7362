import type { LanguageTag } from '../words/languages/tags.ts';
import type { Week } from './week.ts';

type Candidate = {
  gameId: string;
  language: LanguageTag;
  isClosed: boolean;
  streak: number;
  week: Week;
};

/**
 * The open daily to lead to from a result. The game on screen comes first, and then any streak that
 * is at stake. One in another language is offered only if it has been played this week.
 *
 * @param language That of the game on screen, if it has a choice of them.
 */
export function nextDaily<Daily extends Candidate>(
  dailies: readonly Daily[],
  gameId: string | undefined,
  language: LanguageTag | undefined,
): Daily | undefined {
  const open = dailies
    .filter(({ isClosed }) => !isClosed)
    .toSorted((a, b) => Number(b.gameId === gameId) - Number(a.gameId === gameId));
  const inLanguage = open.filter((daily) => !language || daily.language === language);
  return (
    inLanguage.find((daily) => daily.gameId === gameId || daily.streak > 0) ??
    open.find(({ streak }) => streak > 0) ??
    inLanguage[0] ??
    open.find(({ week }) => week.some(({ status }) => status !== 'unplayed'))
  );
}
