import type { VNode } from 'preact';
import type { Day } from '../../lib/calendar/day.ts';
import type { GuessingKinds } from '../../lib/guessing/records/kinds.ts';
import type { GameHistory } from '../../lib/guessing/records/languages.ts';
import { statusOn } from '../../lib/guessing/records/results.ts';
import { isYesterdayOpen } from '../../lib/guessing/records/stats.ts';
import type { Catalog } from '../../lib/messages/catalog.ts';
import type { PlayerHistory } from '../../lib/models/history.ts';
import { useHistory } from '../app/hooks/use-records.ts';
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
  const score = result && `${result === 'lost' ? 'X' : result.guesses}/${kinds.fields.mostGuesses}`;
  return { look: status, name, score };
}

export function ArchiveDialog({
  play,
  game,
  onClose,
}: DialogProps & Playing & { game?: GameHistory }): VNode {
  const t = useMessages('guessingStats');
  const shown = play.mode.value === 'daily' ? play.day.value : undefined;
  const { tag } = play.language;
  const history = useHistory();
  const bridged = game?.bridgedDays?.(history, tag) ?? [];
  const isBridged = (day: Day): boolean =>
    bridged.includes(day) && statusOn(play.kinds, history, day) !== 'won';
  return (
    <Archive
      title={useTitleIn(useMessages('archive').title, play)}
      shown={shown}
      legend={bridged.length > 0 ? { ...t.legend, bridged: t.bridged } : t.legend}
      markOf={(records, day) =>
        isBridged(day) ? { look: 'bridged', name: t.bridged } : markOf(t, play.kinds, records, day)
      }
      isYesterdayOpen={(records, today) => isYesterdayOpen(play.kinds, records, today)}
      onOpen={(day) => play.show('daily', day)}
      onClose={onClose}
    />
  );
}
