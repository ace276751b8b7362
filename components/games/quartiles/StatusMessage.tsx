import type { VNode } from 'preact';
import { dayShown } from '../../../lib/games/quartiles/records/device.ts';
import { EXPERT, isOver, rankOf } from '../../../lib/games/quartiles/rules/game.ts';
import { cluesFor } from '../../../lib/games/quartiles/rules/hints.ts';
import { offers } from '../../../lib/widget/config.ts';
import { type App, useApp } from '../../shared/context.ts';
import {
  focusHint,
  pastDayLines,
  type StatusContent,
  StatusText,
} from '../../shared/status-messages.tsx';
import { AIMS, ClueText } from './ClueText.tsx';
import type { Playing } from './playing.ts';

type Props = Playing & { isCovered: boolean };

/** The most pressing thing to say about the board. */
function lineFor(app: App, { quartiles, game, isCovered }: Props): StatusContent {
  const { mode, setOn } = quartiles.selected.value;
  const { newDay, archive, withWayBack } = pastDayLines(app, {
    day: dayShown(quartiles.selected.value),
    setOn,
    showToday: () => quartiles.show('daily'),
  });
  const canReplay = mode !== 'unlimited' && offers(app.embed, 'new-game');
  const hint = focusHint(app);
  const clues = AIMS.flatMap(([aim, name]) =>
    cluesFor(game, aim)
      .slice(0, 1)
      .map((clue) => (
        <span class="clue">
          {name}: <ClueText clue={clue} />
        </span>
      )),
  );

  if (newDay) return newDay;
  if (isCovered) return [''];
  if (hint) return hint;
  if (isOver(game)) return canReplay ? ['', 'Replay as practice', quartiles.replay] : [''];
  if (clues.length > 0) return [clues];
  if (mode === 'practice') return withWayBack('Practice counts for nothing.');
  if (rankOf(game) >= EXPERT) {
    const text = 'Expert! Play on for Perfect.';
    return canReplay ? [text, 'Replay', quartiles.replay] : [text];
  }
  return archive || [game.found.length === 0 && 'Join up to four tiles into a word.'];
}

export function StatusMessage(props: Props): VNode {
  return <StatusText line={lineFor(useApp(), props)} />;
}
