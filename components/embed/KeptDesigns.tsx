import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { dayAt } from '../../lib/calendar/day.ts';
import type { Design } from '../../lib/embed/design.ts';
import { copyOf } from '../../lib/embed/design.ts';
import { shortened } from '../../lib/messages/format.ts';
import type { EmbedPageModel } from '../../lib/models/embed-page.ts';
import type { EmbeddableGame } from '../games/embed-forms.ts';
import { Confirm } from '../ui/Confirm.tsx';
import { onSingleClick } from '../ui/controls.tsx';
import { formatDay } from '../ui/format.ts';
import { useLocale, useMessages } from '../ui/use-messages.ts';

type Props = { page: EmbedPageModel; games: readonly EmbeddableGame[]; newId(): string };

/** How many of its words name a list that has no title. */
const WORDS_SHOWN = 3;

function nameOf({ title, table, tag }: Design, games: Props['games']): string {
  const words = table?.rows
    .slice(0, WORDS_SHOWN)
    .map(({ word }) => word)
    .join(', ');
  return shortened(
    title.trim() || words || (games.find(({ form }) => form.tag === tag)?.name ?? ''),
    60,
  );
}

/** The games that were made in this browser, to open again or to copy. */
export function KeptDesigns({ page, games, newId }: Props): VNode | null {
  const t = useMessages('keptDesigns');
  const locale = useLocale();
  const { design: current, replaced } = page.form.value;
  const [isOpen, setOpen] = useState(false);
  const [removing, setRemoving] = useState<Design>();
  // They are read from storage, and a long list is too large to read again at every key.
  const others = useMemo(
    () => page.keptDesigns().filter(({ id }) => id !== current.id),
    [page, current.id, replaced, isOpen],
  );
  const all = current.table || current.title ? [current, ...others] : others;
  if (all.length === 0) return null;

  function copy(design: Design): void {
    page.replace(copyOf(design, newId()));
    page.change({ title: t.copyName({ name: nameOf(design, games) }) });
  }

  return (
    <details class="kept-designs" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t.heading({ count: all.length })}</summary>
      <ul>
        {all.map((design) => {
          const name = nameOf(design, games);
          const action = (label: string, take: () => void): VNode => (
            <button
              type="button"
              class="link"
              aria-label={`${label}: ${name}`}
              onClick={onSingleClick(take)}
            >
              {label}
            </button>
          );
          return (
            <li key={design.id} aria-current={design === current}>
              <b dir="auto">{name}</b>
              <span>{design.revision > 0 && formatDay(dayAt(design.revision * 1000), locale)}</span>
              {design !== current && action(t.open, () => page.replace(design))}
              {action(t.copy, () => copy(design))}
              {design !== current && action(t.remove, () => setRemoving(design))}
            </li>
          );
        })}
      </ul>
      {removing && (
        <Confirm
          title={t.removeTitle}
          action={t.remove}
          onConfirm={() => page.forget(removing)}
          onClose={() => setRemoving(undefined)}
        >
          <p>{t.removeWarning({ name: nameOf(removing, games) })}</p>
        </Confirm>
      )}
    </details>
  );
}
