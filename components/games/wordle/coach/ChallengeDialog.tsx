import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import { clueWithout } from '../../../../lib/games/wordle/rules/clue.ts';
import { challengeCode } from '../../../../lib/games/wordle/rules/link.ts';
import { lengthRangeOf, secretProblem } from '../../../../lib/games/wordle/rules/secret.ts';
import { loadWordSource } from '../../../../lib/games/wordle/rules/word-source.ts';
import { captionProblem } from '../../../../lib/sharing/caption.ts';
import type { Language } from '../../../../lib/words/languages/language.ts';
import { plainWord } from '../../../../lib/words/languages/typed.ts';
import { wordProblemText } from '../../../../lib/words/languages/wording.ts';
import { loadOffenceCheck } from '../../../../lib/words/offensive.ts';
import { useLoaded } from '../../../app/hooks/use-loaded.ts';
import { LinkButton } from '../../../game-parts/LinkButton.tsx';
import { WordLanguageField } from '../../../game-parts/WordLanguageField.tsx';
import { Dialog, type DialogProps } from '../../../ui/Dialog.tsx';
import { Field } from '../../../ui/Field.tsx';
import { useAllMessages, useMessages } from '../../../ui/use-messages.ts';
import { useWordsForm } from './use-words-form.ts';

export function ChallengeDialog({
  language: onBoard,
  onClose,
}: DialogProps & { language: Language }): VNode {
  const messages = useAllMessages();
  const t = useMessages('wordleCoach');
  const { fields, language, change, forget } = useWordsForm('wordle-challenge', onBoard);
  const { word: typed = '', clue = '' } = fields;
  const problems = useMessages('typedWord');
  const [shortest, longest] = lengthRangeOf(language);
  const secret = plainWord(language, typed);
  const [fault, excess] = [secretProblem(language, secret), captionProblem(clue.trim())];
  const isOffensive = useLoaded(language, loadOffenceCheck);
  const wordProblem =
    isOffensive !== 'loading' && isOffensive(secret)
      ? problems.offensive
      : fault && wordProblemText(messages, fault);
  const clueProblem = excess && problems.captionProblem(excess);
  const loadWords = useCallback((length?: number) => loadWordSource(language, length), [language]);
  const wordSource = useLoaded(wordProblem ? undefined : secret.length, loadWords);
  const isUnknown = !wordProblem && typeof wordSource !== 'string' && !wordSource.isWord(secret);

  return (
    <Dialog title={t.challengeTitle} holdsWork onClose={onClose}>
      <div class="form">
        <p>
          {shortest < longest
            ? t.challengeLead({ shortest, longest })
            : t.challengeLeadOneLength({ length: longest })}
        </p>
        <Field
          label={t.word}
          autofocus
          value={typed}
          problem={typed ? wordProblem : undefined}
          onInput={(word) => change({ word })}
        />
        <Field
          label={t.clue}
          value={clue}
          problem={clueProblem}
          onInput={(text) => change({ clue: text })}
        />
        <WordLanguageField
          language={language}
          typed={typed}
          onChange={(tag) => change({ language: tag })}
        />
        <p class="fine-print" role="status">
          {isUnknown && t.unknownWord}
        </p>
        <fieldset class="sheet-buttons" disabled={!!(wordProblem || clueProblem)}>
          <LinkButton
            onShare={forget}
            code={
              wordProblem || clueProblem
                ? ''
                : challengeCode({
                    language: language.tag,
                    secret,
                    clue: clueWithout(language, secret, clue),
                  })
            }
          />
        </fieldset>
      </div>
    </Dialog>
  );
}
