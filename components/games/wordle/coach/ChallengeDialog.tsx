import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { challengeCode } from '../../../../lib/games/wordle/rules/link.ts';
import { secretProblem } from '../../../../lib/games/wordle/rules/secret.ts';
import { loadWordSource } from '../../../../lib/games/wordle/rules/word-source.ts';
import { ENGLISH } from '../../../../lib/languages/english.ts';
import { plainWord } from '../../../../lib/languages/typed.ts';
import { typedWordMessages } from '../../../../lib/messages/en/typed-words.ts';
import { captionProblem } from '../../../../lib/sharing/code.ts';
import { isOffensive } from '../../../../lib/words/offensive.ts';
import { Dialog, type DialogProps } from '../../../shared/Dialog.tsx';
import { Field } from '../../../shared/Field.tsx';
import { LinkButton } from '../../../shared/LinkButton.tsx';
import { useLoaded } from '../../../shared/use-loaded.ts';
import { useMessages } from '../../../shared/use-messages.ts';

export function ChallengeDialog({ onClose }: DialogProps): VNode {
  const [typed, setTyped] = useState('');
  const [clue, setClue] = useState('');
  const t = useMessages(typedWordMessages);
  const secret = plainWord(ENGLISH, typed);
  const [fault, excess] = [secretProblem(secret), captionProblem(clue.trim())];
  const wordProblem = isOffensive(secret) ? t.offensive : fault && t.wordProblem(fault);
  const clueProblem = excess && t.captionProblem(excess);
  const wordSource = useLoaded(wordProblem ? undefined : secret.length, loadWordSource);
  const isUnknown = !wordProblem && typeof wordSource !== 'string' && !wordSource.isWord(secret);

  return (
    <Dialog title="Challenge a friend" holdsWork onClose={onClose}>
      <div class="form">
        <p>
          Pick a word of 4 to 8 letters, and a clue if you like. What you share does not show the
          word.
        </p>
        <Field
          label="Word"
          autofocus
          value={typed}
          problem={typed ? wordProblem : undefined}
          onInput={setTyped}
        />
        <Field label="Clue" value={clue} problem={clueProblem} onInput={setClue} />
        <p class="fine-print" role="status">
          {isUnknown && 'It is not in the dictionary. It will work, but check the spelling.'}
        </p>
        <fieldset class="sheet-buttons" disabled={!!(wordProblem || clueProblem)}>
          <LinkButton
            code={wordProblem || clueProblem ? '' : challengeCode({ secret, clue: clue.trim() })}
          />
        </fieldset>
      </div>
    </Dialog>
  );
}
