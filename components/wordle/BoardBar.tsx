import type { VNode } from 'preact';
import type { Wordle } from '../../lib/models/wordle/play.ts';
import { useApp } from '../shared/context.ts';
import { formatDay, formatDuration } from '../shared/format.ts';
import { Segments } from '../shared/Segments.tsx';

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
  const { showTimer } = useApp().settings;
  const day = wordle.mode.value === 'daily' && wordle.day.value;
  return (
    <div class="board-bar">
      <Segments
        label="Mode"
        options={MODES}
        value={wordle.challenge.value ? undefined : wordle.mode.value}
        onChange={wordle.show}
      />
      <p>
        {day && (
          <span>
            #{day} · {formatDay(day)}
          </span>
        )}
        {wordle.challenge.value && 'Challenge'}
        {wordle.isHard.value && <b>Hard</b>}
      </p>
      {showTimer.current.value && <Timer wordle={wordle} />}
    </div>
  );
}
