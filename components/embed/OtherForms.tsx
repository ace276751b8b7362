import type { VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { blankDesign } from '../../lib/embed/design.ts';
import type { EmbedPageModel } from '../../lib/models/embed-page.ts';
import type { EmbeddableGame } from '../games/embed-forms.ts';
import { onSingleClick, takeFocus } from '../ui/controls.tsx';
import { MessagesContext } from '../ui/use-messages.ts';
import { KeptDesigns } from './KeptDesigns.tsx';
import { designIn } from './open-earlier.ts';

type Props = { page: EmbedPageModel; games: readonly EmbeddableGame[]; newId(): string };

/** Puts another design in the form: an earlier one, a blank one, or the one before. */
export function OtherForms({ page, games, newId }: Props): VNode {
  const messages = useContext(MessagesContext);
  const t = messages('embedPage');
  const [isOpen, setOpen] = useState(false);
  const [{ text, problem }, setPasted] = useState({ text: '', problem: '' });
  const [keptInstead, setKeptInstead] = useState<string>();
  const { design, replaced } = page.form.value;

  function open(event: Event): void {
    event.preventDefault();
    const opened = designIn(
      text,
      games.map(({ form }) => form),
      newId(),
      messages,
    );
    if (typeof opened === 'string') {
      setPasted({ text, problem: opened });
      return;
    }
    setKeptInstead(page.open(opened) ? opened.id : undefined);
    setPasted({ text: '', problem: '' });
    setOpen(false);
  }

  return (
    <div class="other-forms">
      <div>
        <button
          type="button"
          class="button"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          {t.openEarlier}
        </button>
        <button
          type="button"
          class="button"
          onClick={onSingleClick(() =>
            page.replace({
              ...blankDesign(newId(), design.tag),
              puzzles: design.puzzles,
              fields: { language: design.fields.language ?? '' },
            }),
          )}
        >
          {t.startNew}
        </button>
        {replaced && (
          <button type="button" class="link" onClick={onSingleClick(page.undoReplace)}>
            {t.backToReplaced}
          </button>
        )}
      </div>
      {isOpen && (
        <form class="form" onSubmit={open}>
          <label>
            {t.earlier}
            <textarea
              ref={takeFocus}
              rows={3}
              value={text}
              spellcheck={false}
              onInput={(event) => setPasted({ text: event.currentTarget.value, problem: '' })}
            />
          </label>
          <div>
            <button type="submit" class="button primary">
              {t.open}
            </button>
            <span class="fault" role="alert">
              {problem}
            </span>
          </div>
        </form>
      )}
      <p class="aside" role="status">
        {keptInstead === design.id && t.newerIsKept}
      </p>
      <KeptDesigns page={page} games={games} newId={newId} />
      {page.isUnsaved.value && (
        <p class="fault" role="alert">
          {t.unsaved}
        </p>
      )}
    </div>
  );
}
