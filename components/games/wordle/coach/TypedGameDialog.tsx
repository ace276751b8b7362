import type { TargetedEvent, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { parseTypedGame } from '../../../../lib/games/wordle/rules/coach/typed-game.ts';
import { typedGameProblemText } from '../../../../lib/games/wordle/wording.ts';
import type { Language } from '../../../../lib/words/languages/language.ts';
import { useKeptForm } from '../../../app/hooks/use-kept-form.ts';
import { Dialog, type DialogProps } from '../../../ui/Dialog.tsx';
import { Report } from '../../../ui/Report.tsx';
import { useAllMessages, useMessages } from '../../../ui/use-messages.ts';
import { ReviewDialog } from './ReviewDialog.tsx';

export function TypedGameDialog({
  language,
  onClose,
}: DialogProps & { language: Language }): VNode {
  const messages = useAllMessages();
  const t = useMessages('wordleCoach');
  const kept = useKeptForm('wordle-review');
  const [typed, setTyped] = useState<ReturnType<typeof parseTypedGame>>();

  function onSubmit(event: TargetedEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    setTyped(
      parseTypedGame(
        language,
        String(form.get('answer')),
        String(form.get('guesses')),
        form.has('hard'),
      ),
    );
  }

  return (
    <Dialog title={t.typedGameTitle} holdsWork onClose={onClose}>
      <form
        {...kept}
        class="form"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onSubmit={onSubmit}
      >
        <label>
          {t.guesses}
          <textarea name="guesses" rows={6} autofocus />
        </label>
        <label>
          {t.answer}
          <input name="answer" />
        </label>
        <label class="tick">
          <input type="checkbox" name="hard" /> {t.wasHard}
        </label>
        <button type="submit" class="button primary">
          {t.review}
        </button>
      </form>
      <Report
        text={
          typed && 'problem' in typed ? typedGameProblemText(messages, typed.problem) : undefined
        }
      />
      {typed && 'secret' in typed && (
        <ReviewDialog
          language={language}
          game={typed}
          isFromElsewhere
          onClose={() => setTyped(undefined)}
        />
      )}
    </Dialog>
  );
}
