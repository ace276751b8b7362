import { Lightbulb } from 'lucide';
import type { VNode } from 'preact';
import { offers } from '../../lib/embed/config.ts';
import type { Play } from '../../lib/guessing/model/play.ts';
import { useApp } from '../app/context.ts';
import { onSingleClick } from '../ui/controls.tsx';
import { IconButton } from '../ui/Icon.tsx';
import { useMessages } from '../ui/use-messages.ts';
import type { Flips } from './flips.ts';
import type { GuessingDialogName, PartsProps } from './parts.ts';

type Props<P extends Play> = PartsProps<P> & {
  flipped: Flips['count'];
  onAsk(dialog: GuessingDialogName): void;
};

export function Actions<P extends Play>({ play, parts, flipped, onAsk }: Props<P>): VNode {
  const t = useMessages('guessingBoard');
  const { embed, host } = useApp();
  const isOver = play.isOver.value;
  // The buttons must not give a result away before the last row has flipped.
  const isResultShown = isOver && flipped.value === play.used.value;
  const canReview = play.hasDictionary.value;
  return (
    <div class="actions" part="actions">
      {offers(embed, 'new-game') && (
        <button type="button" class="button" onClick={onSingleClick(play.newGame)}>
          {t.newGame}
        </button>
      )}
      {(isResultShown ? canReview : offers(embed, 'reveal')) && (
        <button
          type="button"
          class="button"
          disabled={!isResultShown && play.game.value?.revealed}
          onClick={() => isOver === isResultShown && onAsk(isOver ? 'review' : 'reveal')}
        >
          {isResultShown ? t.review : t.reveal}
        </button>
      )}
      {parts.hasCoach && offers(embed, 'hints') && (canReview || !isResultShown) && (
        <IconButton shape={Lightbulb} label={t.coach} onClick={() => onAsk('coach')} />
      )}
      <button
        type="button"
        class={isResultShown ? 'button spent' : 'button primary'}
        disabled={isResultShown}
        onClick={() => host.keys.press({ tapped: 'Enter' })}
      >
        {t.check}
      </button>
    </div>
  );
}
