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
import type { Flips } from './flips.ts';
import type { Question } from './GameDialog.tsx';

const GameDialog = lazy(async () => (await import('./after-paint.ts')).GameDialog);

export function Actions({
  wordle,
  flippedRows,
}: {
  wordle: Wordle;
  flippedRows: Flips['rows'];
}): VNode {
  const t = useMessages(wordleBoardMessages);
  const { embed } = useApp();
  const [question, ask] = useState<Question>();
  const isOver = wordle.isOver.value;
  // The buttons must not give a result away before the last row has flipped.
  const isResultShown = isOver && flippedRows.value.length === wordle.rows.value.length;
  const canReview = wordle.hasDictionary.value;
  return (
    <div class="actions" part="actions">
      {offers(embed, 'new-game') && (
        <button type="button" class="button" onClick={onSingleClick(wordle.newGame)}>
          {t.newGame}
        </button>
      )}
      {(isResultShown ? canReview : offers(embed, 'reveal')) && (
        <button
          type="button"
          class="button"
          disabled={!isResultShown && wordle.game.value?.revealed}
          onClick={() => isOver === isResultShown && ask(isOver ? 'review' : 'reveal')}
        >
          {isResultShown ? t.review : t.reveal}
        </button>
      )}
      {offers(embed, 'hints') && (canReview || !isResultShown) && (
        <IconButton shape={Lightbulb} label={t.coach} onClick={() => ask('coach')} />
      )}
      <button
        type="button"
        class={isResultShown ? 'button' : 'button primary'}
        disabled={isResultShown}
        // Alone in its row, it would look like the next step.
        style={isResultShown && !canReview ? { visibility: 'hidden' } : undefined}
        onClick={wordle.submit}
      >
        {t.check}
      </button>
      {question && (
        <GameDialog wordle={wordle} question={question} onClose={() => ask(undefined)} />
      )}
    </div>
  );
}
