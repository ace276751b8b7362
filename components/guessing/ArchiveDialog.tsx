import type { VNode } from 'preact';
import type { Day } from '../../lib/calendar/day.ts';
import type { GuessingKinds } from '../../lib/guessing/records/kinds.ts';
import { statusOn } from '../../lib/guessing/records/results.ts';
import { isYesterdayOpen } from '../../lib/guessing/records/stats.ts';
import type { Catalog } from '../../lib/messages/catalog.ts';
import type { PlayerHistory } from '../../lib/models/history.ts';
import { Archive } from '../game-parts/Archive.tsx';
import type { DayMark } from '../game-parts/Calendar.tsx';
import type { DialogProps } from '../ui/Dialog.tsx';
import { useMessages } from '../ui/use-messages.ts';
import { useTitleIn } from './LanguageDialog.tsx';
import type { Playing } from './parts.ts';

function markOf(
  t: Catalog['guessingStats'],
  kinds: GuessingKinds,
  history: PlayerHistory,
  day: Day,
): DayMark | undefined {
  const status = statusOn(kinds, history, day);
  if (status === 'unplayed') return;
  const result = kinds.results.readDay(history, day);
  const name =
    typeof result === 'object'
      ? t.wonIn({ when: t.legend[status], guesses: result.guesses })
      : t.legend[status];
  return { look: status, name };
}

export function ArchiveDialog({ play, onClose }: DialogProps & Playing): VNode {
  const t = useMessages('guessingStats');
  const shown = play.mode.value === 'daily' ? play.day.value : undefined;
  return (
    <Archive
      title={useTitleIn(useMessages('archive').title, play)}
      shown={shown}
      legend={t.legend}
      markOf={(history, day) => markOf(t, play.kinds, history, day)}
      isYesterdayOpen={(history, today) => isYesterdayOpen(play.kinds, history, today)}
      onOpen={(day) => play.show('daily', day)}
      onClose={onClose}
    />
  );
}
