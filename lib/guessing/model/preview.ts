import type { Messages } from '../../messages/messages.ts';
import { playedIn, type Stats, wonIn } from '../records/stats.ts';

/** One mode's figures in the preview of an import. */
export function previewFigures(messages: Messages, mode: string, stats: Stats): [string, number][] {
  const t = messages('guessingData');
  return [
    [t.playedIn({ mode }), playedIn(stats)],
    [t.wonIn({ mode }), wonIn(stats)],
    [t.streakIn({ mode }), stats.streak],
    [t.bestStreakIn({ mode }), stats.bestStreak],
  ];
}
