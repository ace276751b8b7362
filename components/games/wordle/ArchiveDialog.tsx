import type { VNode } from 'preact';
import type { Day } from '../../../lib/calendar/day.ts';
import type { Wordle } from '../../../lib/games/wordle/model/play.ts';
import type { WordleKinds } from '../../../lib/games/wordle/records/kinds.ts';
import { statusOn } from '../../../lib/games/wordle/records/results.ts';
import { isYesterdayOpen } from '../../../lib/games/wordle/records/stats.ts';
import { wordleStatsMessages } from '../../../lib/messages/en/wordle/stats.ts';
import type { PlayerHistory } from '../../../lib/models/history.ts';
import { Archive } from '../../shared/Archive.tsx';
import type { DayMark } from '../../shared/Calendar.tsx';
import type { DialogProps } from '../../shared/Dialog.tsx';
import { useMessages } from '../../shared/use-messages.ts';

function markOf(
  t: typeof wordleStatsMessages,
  kinds: WordleKinds,
  history: PlayerHistory,
  day: Day,
): DayMark | undefined {
  const status = statusOn(kinds, history, day);
  if (status === 'unplayed') return;
  const result = kinds.results.readDay(history, day);
  const name =
    typeof result === 'object' ? t.wonIn(t.legend[status], result.guesses) : t.legend[status];
  return { look: status, name };
}

export function ArchiveDialog({ wordle, onClose }: DialogProps & { wordle: Wordle }): VNode {
  const t = useMessages(wordleStatsMessages);
  const shown = wordle.mode.value === 'daily' ? wordle.day.value : undefined;
  return (
    <Archive
      shown={shown}
      legend={t.legend}
      markOf={(history, day) => markOf(t, wordle.kinds, history, day)}
      isYesterdayOpen={(history, today) => isYesterdayOpen(wordle.kinds, history, today)}
      onOpen={(day) => wordle.show('daily', day)}
      onClose={onClose}
    />
  );
}
