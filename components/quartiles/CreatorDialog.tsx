import type { VNode } from 'preact';
import { useEffect, useId, useMemo, useState } from 'preact/hooks';
import { checkEntries } from '../../lib/quartiles/creator.ts';
import { cutWords } from '../../lib/quartiles/generate.ts';
import { type Lexicon, loadLexicon } from '../../lib/quartiles/lexicon.ts';
import { MAX_TITLE } from '../../lib/quartiles/link.ts';
import { QUARTILES } from '../../lib/quartiles/puzzle.ts';
import { Dialog, type DialogProps } from '../shared/Dialog.tsx';
import { CutsEditor } from './CutsEditor.tsx';
import '../shared/form.css';

type FieldProps = {
  label: string;
  value: string;
  problem: string | undefined;
  onInput(value: string): void;
};

function Field({ label, value, problem, onInput }: FieldProps): VNode {
  const id = useId();
  return (
    <div>
      <label class="inline">
        {label}
        <input
          value={value}
          autocomplete="off"
          autocapitalize="off"
          aria-invalid={!!problem}
          aria-describedby={id}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </label>
      <p id={id} class="problem" aria-live="polite">
        {problem}
      </p>
    </div>
  );
}

export function CreatorDialog({ onClose }: DialogProps): VNode {
  const [lexicon, setLexicon] = useState<Lexicon | 'failed'>();
  const [typed, setTyped] = useState<string[]>(Array(QUARTILES).fill(''));
  const [title, setTitle] = useState('');
  /** Problems are pointed out from the first try on, and not while a word is first being typed. */
  const [step, setStep] = useState<'typing' | 'mending' | 'cutting'>('typing');
  useEffect(() => {
    loadLexicon().then(setLexicon, () => setLexicon('failed'));
  }, []);

  const loaded = lexicon === 'failed' ? undefined : lexicon;
  const entries = useMemo(() => (loaded ? checkEntries(typed, loaded) : []), [typed, loaded]);
  const extra = [...title.trim()].length - MAX_TITLE;
  const titleProblem =
    extra > 0 ? `A title has at most ${MAX_TITLE} characters. This has ${extra} more.` : undefined;
  const isSound = entries.every(({ problem }) => !problem) && !titleProblem;
  const proposal = useMemo(
    () =>
      step === 'cutting' &&
      loaded &&
      cutWords(
        entries.map(({ word }) => word),
        loaded,
      ).puzzle.tiles,
    [step, entries, loaded],
  );

  function onSubmit(event: Event): void {
    event.preventDefault();
    setStep(isSound ? 'cutting' : 'mending');
  }

  return (
    <Dialog title="Create a board" onClose={onClose}>
      {proposal && loaded ? (
        <CutsEditor
          proposal={proposal}
          title={title.trim()}
          lexicon={loaded}
          onBack={() => setStep('mending')}
          onPlay={onClose}
        />
      ) : (
        <form class="form" onSubmit={onSubmit}>
          <p>Type five words of 8 to 16 letters. Each will be cut into four tiles.</p>
          {typed.map((value, index) => (
            <Field
              label={`Word ${index + 1}`}
              value={value}
              problem={step === 'typing' ? undefined : entries[index]?.problem}
              onInput={(word) => setTyped((words) => words.with(index, word))}
            />
          ))}
          <Field label="Title" value={title} problem={titleProblem} onInput={setTitle} />
          {lexicon === 'failed' && (
            <p class="report failed">The words did not load. Reload to try again.</p>
          )}
          <button type="submit" class="button primary" disabled={!loaded}>
            Cut into tiles
          </button>
        </form>
      )}
    </Dialog>
  );
}
