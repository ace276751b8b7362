import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Wordle } from '../../../../lib/games/wordle/model/play.ts';
import { useApp } from '../../../shared/context.ts';
import { Dialog, type DialogProps } from '../../../shared/Dialog.tsx';
import { ChallengeDialog } from './ChallengeDialog.tsx';
import { HintText } from './HintText.tsx';
import { TypedGameDialog } from './TypedGameDialog.tsx';
import './coach.css';

const STEP_NAMES = ['Words left', 'A useful letter', 'A letter in place', 'The meaning'];

function Hints({ wordle }: { wordle: Wordle }): VNode {
  const game = wordle.game.value;
  const taken = game?.hints.length ?? 0;
  return (
    <>
      <ol class="hints" aria-live="polite">
        {STEP_NAMES.map((name, step) => (
          <li key={name} class={step < taken ? 'taken' : ''}>
            {game && step < taken ? <HintText game={game} step={step} /> : name}
          </li>
        ))}
      </ol>
      <p class="fine-print">Your result will say how many hints you used.</p>
      <div class="sheet-buttons">
        <button
          type="button"
          class="button primary"
          autofocus
          disabled={taken >= STEP_NAMES.length}
          onClick={wordle.hint}
        >
          {taken > 0 ? 'Next hint' : 'Take a hint'}
        </button>
      </div>
    </>
  );
}

export function CoachDialog({ wordle, onClose }: DialogProps & { wordle: Wordle }): VNode {
  const isWidget = useApp().host.surface === 'widget';
  const [next, setNext] = useState<'review' | 'challenge'>();
  if (next === 'review') return <TypedGameDialog onClose={onClose} />;
  if (next === 'challenge') return <ChallengeDialog onClose={onClose} />;
  return (
    <Dialog title="Coach" onClose={onClose}>
      {!wordle.isOver.value && <Hints wordle={wordle} />}
      {!isWidget && (
        <div class="coach-more">
          <button type="button" class="button" onClick={() => setNext('review')}>
            Review a game played elsewhere
          </button>
          <button type="button" class="button" onClick={() => setNext('challenge')}>
            Challenge a friend
          </button>
        </div>
      )}
    </Dialog>
  );
}
