import type { TargetedEvent, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { BLANK_DRAFT, draftIn } from '../../../lib/games/quartiles/model/creator.ts';
import { checkEntries } from '../../../lib/games/quartiles/rules/creator.ts';
import { cutWords } from '../../../lib/games/quartiles/rules/generate.ts';
import { loadLexicon } from '../../../lib/games/quartiles/rules/lexicon.ts';
import { quartilesOf } from '../../../lib/games/quartiles/rules/puzzle.ts';
import { entryProblemText } from '../../../lib/games/quartiles/wording.ts';
import { captionProblem } from '../../../lib/sharing/caption.ts';
import { useApp } from '../../app/context.ts';
import { useLoaded } from '../../app/hooks/use-loaded.ts';
import { Dialog, type DialogProps } from '../../ui/Dialog.tsx';
import { Field } from '../../ui/Field.tsx';
import { useAllMessages, useMessages } from '../../ui/use-messages.ts';
import { CutsEditor } from './CutsEditor.tsx';

export function CreatorDialog({ onClose }: DialogProps): VNode {
  const messages = useAllMessages();
  const t = useMessages('quartilesCreator');
  const lexicon = useLoaded(0, loadLexicon);
  const { recordStore } = useApp();
  const draft = useMemo(() => draftIn(recordStore), [recordStore]);
  const { words: typed, title, tiles } = draft.current.value;
  /** Problems are pointed out from the first try on, and not while a word is first being typed. */
  const [step, setStep] = useState<'typing' | 'mending' | 'cutting'>('typing');

  const loaded = lexicon === 'loading' ? undefined : lexicon;
  const entries = useMemo(() => checkEntries(typed), [typed]);
  const excess = captionProblem(title.trim());
  const problems = useMessages('typedWord');
  const titleProblem = excess && problems.captionProblem(excess);
  const entryProblems = entries.map(
    ({ problem }) => problem && entryProblemText(messages, problem),
  );
  const isSound = entries.every(({ problem }) => !problem) && !titleProblem;
  const words = entries.map(({ word }) => word);
  const isCut = isSound && quartilesOf(tiles).join() === words.join();

  const change = (news: Partial<typeof BLANK_DRAFT>): void =>
    draft.set({ ...draft.current.peek(), ...news });

  function onSubmit(event: TargetedEvent<HTMLFormElement>): void {
    event.preventDefault();
    event.currentTarget
      .querySelectorAll('input')
      [entries.findIndex(({ problem }) => problem)]?.focus();
    if (isSound && loaded && !isCut) change({ tiles: cutWords(words, loaded).puzzle.tiles });
    setStep(isSound ? 'cutting' : 'mending');
  }

  function onPlay(): void {
    draft.set(BLANK_DRAFT);
    onClose();
  }

  return (
    <Dialog title={t.title} holdsWork onClose={onClose}>
      {step === 'cutting' && isCut && loaded ? (
        <CutsEditor
          tiles={tiles}
          setTiles={(moved) => change({ tiles: moved })}
          title={title.trim()}
          lexicon={loaded}
          onBack={() => setStep('mending')}
          onPlay={onPlay}
        />
      ) : (
        <form class="form" onSubmit={onSubmit}>
          <p>{t.lead}</p>
          {typed.map((value, index) => (
            <Field
              label={t.word({ number: index + 1 })}
              autofocus={index === 0}
              value={value}
              problem={step === 'mending' ? entryProblems[index] : undefined}
              onInput={(word) => change({ words: draft.current.peek().words.with(index, word) })}
            />
          ))}
          <Field
            label={t.boardName}
            value={title}
            problem={titleProblem}
            onInput={(text) => change({ title: text })}
          />
          <button type="submit" class="button primary" disabled={!loaded}>
            {t.cut}
          </button>
        </form>
      )}
    </Dialog>
  );
}
