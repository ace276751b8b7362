import type { VNode } from 'preact';
import type { Wordle } from '../../../lib/games/wordle/model/play.ts';
import { canSwitchModes, puzzleNumber } from '../../../lib/widget/config.ts';
import { useApp } from '../../shared/context.ts';
import { formatDay, formatDuration } from '../../shared/format.ts';
import { Segments } from '../../shared/Segments.tsx';

export const MODES = [
  ['unlimited', 'Unlimited'],
  ['daily', 'Daily'],
] as const;

function Timer({ wordle }: { wordle: Wordle }): VNode {
  return (
    <span class="timer" role="timer" aria-label="Time">
      {formatDuration(wordle.timer.seconds.value)}
    </span>
  );
}

export function BoardBar({ wordle }: { wordle: Wordle }): VNode {
  const { embed } = useApp();
  const isChallenge = wordle.challenge.value || embed.isSinglePuzzle;
  const day = wordle.mode.value === 'daily' && wordle.day.value;
  return (
    <div class="board-bar">
      {canSwitchModes(embed) ? (
        <Segments
          label="Mode"
          options={MODES}
          value={isChallenge ? undefined : wordle.mode.value}
          onChange={wordle.show}
        />
      ) : (
        !isChallenge && <b>{day ? 'Daily' : 'Unlimited'}</b>
      )}
      <p>
        {day && (
          <span>
            #{puzzleNumber(embed, day)}
            <span class="date"> · {formatDay(day)}</span>
          </span>
        )}
        {isChallenge && 'Challenge'}
        {wordle.isHard.value && <b>Hard</b>}
      </p>
      {wordle.settings.showTimer.current.value && <Timer wordle={wordle} />}
    </div>
  );
}
