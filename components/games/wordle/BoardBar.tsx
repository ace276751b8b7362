import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Wordle } from '../../../lib/games/wordle/model/play.ts';
import { wordleBoardMessages } from '../../../lib/messages/en/wordle/board.ts';
import { canSwitchModes, puzzleNumber } from '../../../lib/widget/config.ts';
import { useApp } from '../../shared/context.ts';
import { formatDay, formatDuration } from '../../shared/format.ts';
import { lazy } from '../../shared/lazy.tsx';
import { optionsOf, Segments } from '../../shared/Segments.tsx';
import { useMessages } from '../../shared/use-messages.ts';

const LanguageDialog = lazy(async () => (await import('./LanguageDialog.tsx')).LanguageDialog);

export const MODES = ['daily', 'unlimited'] as const;

function Timer({ wordle }: { wordle: Wordle }): VNode {
  const t = useMessages(wordleBoardMessages);
  return (
    <span class="timer" role="timer" aria-label={t.time}>
      {formatDuration(wordle.timer.seconds.value)}
    </span>
  );
}

export function BoardBar({ wordle }: { wordle: Wordle }): VNode {
  const t = useMessages(wordleBoardMessages);
  const { embed, host, messages } = useApp();
  const [isChoosing, setChoosing] = useState(false);
  const tag = wordle.language.tag.toUpperCase();
  const isChallenge = wordle.challenge.value || embed.isSinglePuzzle;
  const day = wordle.mode.value === 'daily' && wordle.day.value;
  return (
    <div class="board-bar">
      {canSwitchModes(embed) ? (
        <Segments
          label={t.mode}
          options={optionsOf(MODES, t.modes)}
          value={isChallenge ? undefined : wordle.mode.value}
          onChange={wordle.show}
        />
      ) : (
        !isChallenge && <b>{t.modes[wordle.mode.value]}</b>
      )}
      <p>
        {day && (
          <span>
            #{puzzleNumber(embed, day)}
            <span class="date"> · {formatDay(day, messages.locale)}</span>
          </span>
        )}
        {isChallenge && t.challenge}
        {wordle.isHard.value && <b>{t.hard}</b>}
      </p>
      {wordle.settings.showTimer.current.value && <Timer wordle={wordle} />}
      {host.surface !== 'widget' && (
        <button
          type="button"
          class="language"
          aria-label={t.language(tag)}
          title={t.language(tag)}
          onClick={() => setChoosing(true)}
        >
          {tag}
        </button>
      )}
      {isChoosing && <LanguageDialog wordle={wordle} onClose={() => setChoosing(false)} />}
    </div>
  );
}
