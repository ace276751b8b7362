import type { VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { blankDesign, type SnippetRules } from '../../lib/embed/design.ts';
import type { EmbedPageModel } from '../../lib/models/embed-page.ts';
import { onSingleClick, takeFocus } from '../ui/controls.tsx';
import { MessagesContext } from '../ui/use-messages.ts';
import { designIn } from './open-earlier.ts';

type Props = { page: EmbedPageModel; forms: readonly SnippetRules[]; newId(): string };

/** Puts another design in the form: an earlier one, a blank one, or the one before. */
export function OtherForms({ page, forms, newId }: Props): VNode {
  const messages = useContext(MessagesContext);
  const t = messages('embedPage');
  const [isOpen, setOpen] = useState(false);
  const [{ text, problem }, setPasted] = useState({ text: '', problem: '' });
  const { design, replaced } = page.form.value;

  function open(event: Event): void {
    event.preventDefault();
    const opened = designIn(text, forms, newId(), messages);
    if (typeof opened === 'string') {
      setPasted({ text, problem: opened });
      return;
    }
    page.replace(opened, opened);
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
      {page.isUnsaved.value && (
        <p class="fault" role="alert">
          {t.unsaved}
        </p>
      )}
    </div>
  );
}
