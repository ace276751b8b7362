import type { VNode } from 'preact';
import type { Day } from '../../../lib/calendar/day.ts';
import type { Quartiles } from '../../../lib/games/quartiles/model/play.ts';
import { dayShown } from '../../../lib/games/quartiles/records/device.ts';
import { quartilesGames } from '../../../lib/games/quartiles/records/games.ts';
import { dailyRanks, statusOn } from '../../../lib/games/quartiles/records/results.ts';
import { isYesterdayOpen } from '../../../lib/games/quartiles/records/stats.ts';
import { scoreOf } from '../../../lib/games/quartiles/rules/puzzle.ts';
import { rankName } from '../../../lib/games/quartiles/wording.ts';
import type { Messages } from '../../../lib/messages/messages.ts';
import type { PlayerHistory } from '../../../lib/models/history.ts';
import { Archive } from '../../game-parts/Archive.tsx';
import type { DayMark } from '../../game-parts/Calendar.tsx';
import type { DialogProps } from '../../ui/Dialog.tsx';
import { useAllMessages, useMessages } from '../../ui/use-messages.ts';

function markOf(messages: Messages, history: PlayerHistory, day: Day): DayMark | undefined {
  const status = statusOn(history, day);
  if (status === 'unplayed') return;
  const rank = rankName(messages, dailyRanks.readDay(history, day)?.best ?? 0);
  const game = quartilesGames.readDaily(history, day);
  const score = game && String(scoreOf(game.found, game.tiles));
  return { look: status, name: messages('quartilesStats').days[status]({ rank }), score };
}

export function ArchiveDialog({
  quartiles,
  onClose,
}: DialogProps & { quartiles: Quartiles }): VNode {
  const messages = useAllMessages();
  const t = useMessages('quartilesStats');
  return (
    <Archive
      shown={dayShown(quartiles.selected.value)}
      legend={t.legend}
      markOf={(history, day) => markOf(messages, history, day)}
      isYesterdayOpen={isYesterdayOpen}
      onOpen={(day) => quartiles.show('daily', day)}
      onClose={onClose}
    />
  );
}
