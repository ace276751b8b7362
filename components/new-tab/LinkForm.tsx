import type { TargetedEvent, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { LinkProblem } from '../../lib/links/address.ts';
import type { Link } from '../../lib/links/read.ts';
import { nameForLink } from '../../lib/links/site-name.ts';
import { linkProblemText } from '../../lib/links/wording.ts';
import type { Links } from '../../lib/models/links.ts';
import { useKeptForm } from '../app/hooks/use-kept-form.ts';
import { Report } from '../ui/Report.tsx';
import { useAllMessages, useMessages } from '../ui/use-messages.ts';

export const NEW_LINK_FORM = 'new-link';

function selectAll(field: HTMLInputElement | null): void {
  field?.focus();
  field?.select();
}

type Props = { links: Links; link?: Link; onSaved(): void; onCancel?(): void };

/** Adds a link, or changes the one given. */
export function LinkForm({ links, link, onSaved, onCancel }: Props): VNode {
  const messages = useAllMessages();
  const t = useMessages('ownLink');
  const kept = useKeptForm(NEW_LINK_FORM);
  const daily = links.dailies.peek().find(({ id }) => id === link?.id);
  const [isDaily, setDaily] = useState(!!daily);
  const [counts, setCounts] = useState(daily?.counts ?? true);
  const [problem, setProblem] = useState<LinkProblem>();

  function onSubmit(event: TargetedEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const typed = {
      address: String(form.get('address')),
      name: String(form.get('name')),
      isDaily,
      counts,
    };
    const found = links.save(typed, nameForLink, link?.id);
    setProblem(found);
    if (!found) onSaved();
  }

  return (
    <form class="form link-form" autocomplete="off" {...(!link && kept)} onSubmit={onSubmit}>
      <label>
        {t.address}
        <input
          name="address"
          inputMode="url"
          autocapitalize="off"
          spellcheck={false}
          autofocus={!link}
          defaultValue={link?.url}
        />
      </label>
      <label>
        {t.name}
        <input name="name" defaultValue={link?.name} ref={link && selectAll} />
      </label>
      <label class="tick">
        <input type="checkbox" checked={isDaily} onChange={() => setDaily(!isDaily)} />
        {t.isDaily}
      </label>
      {isDaily && (
        <label class="tick">
          <input type="checkbox" checked={counts} onChange={() => setCounts(!counts)} />
          {t.counts}
        </label>
      )}
      <Report text={problem && linkProblemText(messages, problem)} />
      <div class="sheet-buttons">
        {onCancel && (
          <button type="button" class="button" onClick={onCancel}>
            {t.cancel}
          </button>
        )}
        <button type="submit" class="button primary">
          {link ? t.save : t.add}
        </button>
      </div>
    </form>
  );
}
