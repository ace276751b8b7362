import { Lightbulb } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Wordle } from '../../../lib/games/wordle/model/play.ts';
import { wordleBoardMessages } from '../../../lib/messages/en/wordle/board.ts';
import { offers } from '../../../lib/widget/config.ts';
import { useApp } from '../../shared/context.ts';
import { IconButton } from '../../shared/Icon.tsx';
import { lazy } from '../../shared/lazy.tsx';
import { onSingleClick } from '../../shared/single-click.ts';
import { useMessages } from '../../shared/use-messages.ts';
import type { Question } from './GameDialog.tsx';

const GameDialog = lazy(async () => (await import('./after-paint.ts')).GameDialog);

export function Actions({ wordle }: { wordle: Wordle }): VNode {
  const t = useMessages(wordleBoardMessages);
  const { embed } = useApp();
  const [question, ask] = useState<Question>();
  const isOver = wordle.isOver.value;
  return (
    <div class="actions" part="actions">
      {offers(embed, 'new-game') && (
        <button type="button" class="button" onClick={onSingleClick(wordle.newGame)}>
          {t.newGame}
        </button>
      )}
      {(isOver || offers(embed, 'reveal')) && (
        <button
          type="button"
          class="button"
          disabled={!isOver && wordle.game.value?.revealed}
          onClick={() => ask(isOver ? 'review' : 'reveal')}
        >
          {isOver ? t.review : t.reveal}
        </button>
      )}
      {offers(embed, 'hints') && (
        <IconButton shape={Lightbulb} label={t.coach} onClick={() => ask('coach')} />
      )}
      <button type="button" class="button primary" disabled={isOver} onClick={wordle.submit}>
        {t.check}
      </button>
      {question && (
        <GameDialog wordle={wordle} question={question} onClose={() => ask(undefined)} />
      )}
    </div>
  );
}
