import { BRAND } from '../../lib/brand.ts';
import { startOfDay } from '../../lib/calendar/day.ts';
import { gameInLanguage } from '../../lib/daily/wording.ts';
import type { Messages } from '../../lib/messages/messages.ts';
import { type Period, type Span, seriesOfId } from '../../lib/sharing/friends/standings.ts';
import type { Outcome } from '../../lib/sharing/results/result.ts';
import type { App } from '../app/context.ts';
export function seriesName({ messages, games }: App, id: string): string {
  const { source, game, language } = seriesOfId(id);
  const name = games.find((one) => one.id === game)?.name ?? game;
  if (source === 'times') return messages('friends').ofTheTimes;
  return language === 'en' ? `${BRAND.product} ${name}` : gameInLanguage(messages, name, language);
}

/** Such as 4, X or 104, with a mark for hints. */
export const outcomeText = (messages: Messages, { guesses, points, hinted }: Outcome): string =>
  `${points ?? guesses ?? 'X'}${hinted ? ` ${messages('friends').hinted}` : ''}`;

export function spanText(messages: Messages, period: Period, { first, last }: Span): string {
  if (period === 'all') return messages('friends').periods.all;
  const parts: Intl.DateTimeFormatOptions =
    period === 'week' ? { month: 'short', day: 'numeric' } : { month: 'long', year: 'numeric' };
  return new Intl.DateTimeFormat(messages.locale, parts).formatRange(
    startOfDay(first),
    startOfDay(last),
  );
}
