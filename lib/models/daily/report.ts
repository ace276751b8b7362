import { effect } from '@preact/signals';
import type { Day } from '../../calendar/day.ts';
import { type EmbedConfig, puzzleNumber } from '../../embed/config.ts';
import type { Origin, ReadyDetail } from '../../embed/events.ts';

/** The board on screen, as far as a widget's events need it. */
export type ReportedBoard<State> = {
  id: string | number;
  /** `single` is a puzzle that someone made. */
  mode: Origin['mode'];
  day: Day | undefined;
  isOver: boolean;
  wasPlayedHere: boolean;
  state: State;
};

function originOf(embed: EmbedConfig, { mode, day }: ReportedBoard<unknown>): Origin {
  if (mode === 'daily' || mode === 'practice')
    return { mode, number: day ? puzzleNumber(embed, day) : null };
  return { mode: embed.isSinglePuzzle ? 'single' : mode, number: null };
}

/**
 * Emits `ready` for the first board, and then hands over each change that was played on this page.
 * Play that was restored, or made in another tab, is not reported.
 *
 * @param readBoard Reads signals. It gives nothing while there is no board to report.
 */
export function reportPlay<State>(
  embed: EmbedConfig,
  emit: (type: 'ready', detail: ReadyDetail) => void,
  readBoard: () => ReportedBoard<State> | undefined,
  onPlay: (before: State, after: State, origin: Origin) => void,
): () => void {
  let last: ReportedBoard<State> | undefined;
  return effect(() => {
    const [before, board] = [last, readBoard()];
    if (!board) return;
    last = board;
    const origin = originOf(embed, board);
    if (!before) emit('ready', { ...origin, over: board.isOver });
    else if (before.id === board.id && board.wasPlayedHere)
      onPlay(before.state, board.state, origin);
  });
}
