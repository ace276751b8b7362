import type { ComponentChildren, TargetedClipboardEvent, TargetedEvent, VNode } from 'preact';
import type { Import } from '../../../lib/storage/backup/import.ts';
import { useMessages } from '../../ui/use-messages.ts';
import type { OfferImport } from '../game-views.ts';
import { useKeptForm } from '../hooks/use-kept-form.ts';

/** The start of the names under which these forms are kept. */
export const IMPORT_FORMS = 'import-';

type Props = {
  name: string;
  offer: OfferImport;
  /** Makes the import from the form's fields, which it gets by name. */
  read(field: (name: string) => string): Import | Promise<Import>;
  onPaste?(event: TargetedClipboardEvent<HTMLFormElement>): void;
  children: ComponentChildren;
};

/** Fields whose contents are previewed as an import. */
export function ImportForm({ name, offer, read, onPaste, children }: Props): VNode {
  const t = useMessages('import');
  const kept = useKeptForm(IMPORT_FORMS + name);
  function onSubmit(event: TargetedEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    offer(() => read((field) => String(form.get(field) ?? '')));
  }
  return (
    <form {...kept} onSubmit={onSubmit} onPaste={onPaste} autocomplete="off">
      {children}
      <button type="submit" class="button primary">
        {t.preview}
      </button>
    </form>
  );
}
