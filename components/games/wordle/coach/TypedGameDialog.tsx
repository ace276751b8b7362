import type { TargetedEvent, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { parseTypedGame } from '../../../../lib/games/wordle/rules/coach/typed-game.ts';
import { Dialog, type DialogProps } from '../../../shared/Dialog.tsx';
import { Report } from '../../../shared/Report.tsx';
import { ReviewDialog } from './ReviewDialog.tsx';

export function TypedGameDialog({ onClose }: DialogProps): VNode {
  const [typed, setTyped] = useState<ReturnType<typeof parseTypedGame>>();

  function onSubmit(event: TargetedEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    setTyped(
      parseTypedGame(String(form.get('answer')), String(form.get('guesses')), form.has('hard')),
    );
  }

  return (
    <Dialog title="Review any game" holdsWork onClose={onClose}>
      <form
        class="form"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onSubmit={onSubmit}
      >
        <label>
          Your guesses, in order
          <textarea name="guesses" rows={6} autofocus />
        </label>
        <label>
          The answer
          <input name="answer" />
        </label>
        <label class="tick">
          <input type="checkbox" name="hard" /> It was played in hard mode
        </label>
        <button type="submit" class="button primary">
          Review
        </button>
      </form>
      <Report text={typed && 'problem' in typed ? typed.problem : undefined} />
      {typed && 'secret' in typed && (
        <ReviewDialog game={typed} isFromElsewhere onClose={() => setTyped(undefined)} />
      )}
    </Dialog>
  );
}
