import type { TargetedEvent, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { parseTypedGame } from '../../../../lib/games/wordle/rules/coach/typed-game.ts';
import { typedGameProblemText } from '../../../../lib/games/wordle/wording.ts';
import type { Language } from '../../../../lib/words/languages/language.ts';
import { WordLanguageField } from '../../../game-parts/WordLanguageField.tsx';
import type { DialogProps } from '../../../ui/Dialog.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Report } from '../../../ui/Report.tsx';
import { useAllMessages, useMessages } from '../../../ui/use-messages.ts';
import { ReviewDialog } from './ReviewDialog.tsx';
import { useWordsForm } from './use-words-form.ts';

export function TypedGameDialog({
  language: onBoard,
  onClose,
}: DialogProps & { language: Language }): VNode {
  const messages = useAllMessages();
  const t = useMessages('wordleCoach');
  const { fields, language, change } = useWordsForm('wordle-review', onBoard);
  const { guesses = '', answer = '', hard } = fields;
  const [typed, setTyped] = useState<ReturnType<typeof parseTypedGame>>();

  function onSubmit(event: TargetedEvent<HTMLFormElement>): void {
    event.preventDefault();
    setTyped(parseTypedGame(language, answer, guesses, !!hard));
  }

  return (
    <Dialog title={t.typedGameTitle} holdsWork onClose={onClose}>
      <form
        class="form"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onSubmit={onSubmit}
      >
        <WordLanguageField
          language={language}
          typed={guesses + answer}
          onChange={(tag) => change({ language: tag })}
        />
        <label>
          {t.guesses}
          <textarea
            name="guesses"
            rows={6}
            autofocus
            value={guesses}
            onInput={(event) => change({ guesses: event.currentTarget.value })}
          />
        </label>
        <label>
          {t.answer}
          <input
            name="answer"
            value={answer}
            onInput={(event) => change({ answer: event.currentTarget.value })}
          />
        </label>
        <label class="tick">
          <input
            type="checkbox"
            name="hard"
            checked={!!hard}
            onChange={(event) => change({ hard: event.currentTarget.checked ? 'on' : '' })}
          />{' '}
          {t.wasHard}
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
