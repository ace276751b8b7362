import type { ComponentChildren, VNode } from 'preact';
import { canSwitchModes, puzzleNumber } from '../../lib/embed/config.ts';
import { inLanguageText } from '../../lib/words/languages/wording.ts';
import { useApp } from '../app/context.ts';
import { formatDay, formatDuration } from '../ui/format.ts';
import { optionsOf, Segments } from '../ui/Segments.tsx';
import { useMessages } from '../ui/use-messages.ts';
import type { Playing } from './parts.ts';

export const MODES = ['daily', 'unlimited'] as const;

function Timer({ play }: Playing): VNode {
  const t = useMessages('guessingBoard');
  return (
    <span class="timer" role="timer" aria-label={t.time}>
      {formatDuration(play.timer.seconds.value)}
    </span>
  );
}

type Props = Playing & { onChooseLanguage(): void; children: ComponentChildren };

/** `children` name the rules in force. */
export function BoardBar({ play, onChooseLanguage, children }: Props): VNode {
  const t = useMessages('guessingBoard');
  const { embed, host, messages, translation } = useApp();
  const tag = play.language.tag.toUpperCase();
  const choice = t.language({ tag });
  const isChallenge = play.challenge.value || embed.isSinglePuzzle;
  const day = play.mode.value === 'daily' && play.day.value;
  return (
    <div class="board-bar">
      {canSwitchModes(embed) ? (
        <Segments
          label={t.mode}
          options={optionsOf(MODES, t.modes)}
          value={isChallenge ? undefined : play.mode.value}
          onChange={play.show}
        />
      ) : (
        !isChallenge && <b>{t.modes[play.mode.value]}</b>
      )}
      <p>
        {day && (
          <span>
            #{puzzleNumber(embed, day)}
            <span class="date"> · {formatDay(day, messages.locale)}</span>
          </span>
        )}
        {isChallenge && t.challenge}
        {children}
        {play.language.tag !== translation.tag.value && (
          <span class="words-language">{inLanguageText(messages, play.language.tag)}</span>
        )}
      </p>
      {play.settings.showTimer.current.value && <Timer play={play} />}
      {host.surface !== 'widget' && (
        <button
          type="button"
          class="language"
          aria-label={choice}
          title={choice}
          onClick={onChooseLanguage}
        >
          {tag}
        </button>
      )}
    </div>
  );
}
