import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import {
  challengeLeft,
  showChallenge,
} from '../../../../lib/games/wordle/model/opened-challenges.ts';
import type { Wordle } from '../../../../lib/games/wordle/model/play.ts';
import { HINT_STEPS } from '../../../../lib/games/wordle/rules/coach/hints.ts';
import { languageNameIn } from '../../../../lib/words/languages/wording.ts';
import { useApp } from '../../../app/context.ts';
import { onSingleClick } from '../../../ui/controls.tsx';
import { Dialog, type DialogProps } from '../../../ui/Dialog.tsx';
import { useMessages } from '../../../ui/use-messages.ts';
import { ChallengeDialog } from './ChallengeDialog.tsx';
import { HintText } from './HintText.tsx';
import { TypedGameDialog } from './TypedGameDialog.tsx';
import { useHints } from './use-hints.ts';
import './coach.css';

function Hints({ wordle }: { wordle: Wordle }): VNode {
  const t = useMessages('wordleCoach');
  const game = wordle.game.value;
  const hints = useHints(wordle.language, game);
  const hasTaken = !!game?.hints.length;
  const isSpent = hints && !hints.next;
  // The first hint always has something to say. A press for another waits until that is known.
  const [presses, setPresses] = useState(0);
  useLayoutEffect(() => {
    if (presses === 0 || (hasTaken && !hints)) return;
    setPresses(presses - 1);
    if (!isSpent) wordle.hint();
  }, [presses, hasTaken, hints, isSpent, wordle]);
  const steps = HINT_STEPS.filter((step) => step !== 'count' || wordle.hasDictionary.value);
  const upcoming = isSpent ? steps.length : steps.indexOf(hints?.next?.step ?? 'count');
  return (
    <>
      <ol class="hints" aria-live="polite">
        {steps.map((step, index) => {
          const hint = hints?.taken.find((one) => one.step === step);
          return (
            <li key={step} class={hint && 'taken'}>
              {game && hint ? (
                <HintText language={wordle.language} game={game} hint={hint} />
              ) : index < upcoming ? (
                t.nothingToTell({ step: t.steps[step] })
              ) : (
                t.steps[step]
              )}
            </li>
          );
        })}
      </ol>
      <p class="fine-print">{t.hintsAreTold}</p>
      <div class="sheet-buttons">
        <button
          type="button"
          class="button primary"
          autofocus
          disabled={isSpent}
          onClick={onSingleClick(() => setPresses((count) => count + 1))}
        >
          {hasTaken ? t.nextHint : t.firstHint}
        </button>
      </div>
    </>
  );
}

export function CoachDialog({ wordle, onClose }: DialogProps & { wordle: Wordle }): VNode {
  const t = useMessages('wordleCoach');
  const { noHints } = useMessages('evasive');
  const app = useApp();
  const isWidget = app.host.surface === 'widget';
  const left = challengeLeft(app.recordStore.records.value, wordle.challenge.value?.board);
  const [next, setNext] = useState<'review' | 'challenge'>();
  if (next === 'review') return <TypedGameDialog language={wordle.language} onClose={onClose} />;
  if (next === 'challenge') return <ChallengeDialog language={wordle.language} onClose={onClose} />;
  return (
    <Dialog title={t.title} onClose={onClose}>
      {!wordle.isOver.value &&
        (wordle.variant.value ? <p>{noHints}</p> : <Hints wordle={wordle} />)}
      {!isWidget && (
        <div class="coach-more">
          {left && (
            <button
              type="button"
              class="button"
              onClick={() => {
                showChallenge(app, left);
                onClose();
              }}
            >
              {t.backToChallenge}
              {left.language !== wordle.language.tag &&
                ` (${languageNameIn(app.messages, left.language)})`}
            </button>
          )}
          <button type="button" class="button" onClick={() => setNext('review')}>
            {t.reviewOther}
          </button>
          <button type="button" class="button" onClick={() => setNext('challenge')}>
            {t.challengeTitle}
          </button>
        </div>
      )}
    </Dialog>
  );
}
