import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { loadWordSource } from '../../../../lib/games/wordle/rules/word-source.ts';
import { captionProblem } from '../../../../lib/sharing/code.ts';
import { makeCode } from '../../../../lib/sharing/link.ts';
import { isOffensive } from '../../../../lib/words/offensive.ts';
import { lengthProblem, plainWord } from '../../../../lib/words/typed.ts';
import { Dialog, type DialogProps } from '../../../shared/Dialog.tsx';
import { Field } from '../../../shared/Field.tsx';
import { LinkButton } from '../../../shared/LinkButton.tsx';
import { useLoaded } from '../../../shared/use-loaded.ts';

export function ChallengeDialog({ onClose }: DialogProps): VNode {
  const [typed, setTyped] = useState('');
  const [clue, setClue] = useState('');
  const secret = plainWord(typed);
  const wordProblem = isOffensive(secret)
    ? 'This word is offensive to many players.'
    : lengthProblem(secret, 4, 8);
  const clueProblem = captionProblem(clue.trim());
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
            code={wordProblem || clueProblem ? '' : makeCode({ secret, clue: clue.trim() })}
          />
        </fieldset>
      </div>
    </Dialog>
  );
}
