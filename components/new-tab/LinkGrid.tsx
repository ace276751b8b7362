import { Pencil, Plus } from 'lucide';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { LIMITS } from '../../lib/links/address.ts';
import { lazy } from '../app/lazy.tsx';
import { Icon } from '../ui/Icon.tsx';
import { useMessages } from '../ui/use-messages.ts';
import { SiteMark } from './SiteMark.tsx';
import type { PageLinks } from './use-links.ts';
import { ticksOnOpening } from './use-links.ts';
import './LinkGrid.css';

// It has the list of every public suffix.
const LinksDialog = lazy(async () => (await import('./LinksDialog.tsx')).LinksDialog);

/** The player's links, which can be dragged into another order, and then the most-visited sites. */
export function LinkGrid(props: PageLinks): VNode {
  const t = useMessages('ownLink');
  const { links, visited, icons } = props;
  const own = links.all.value;
  const [task, setTask] = useState<'add' | 'edit'>();
  const dragged = useRef<string | undefined>(undefined);

  const draggable = (id: string, index: number): object => ({
    onDragStart() {
      dragged.current = id;
    },
    onDragEnd() {
      dragged.current = undefined;
    },
    onDragOver: (event: DragEvent) => dragged.current && event.preventDefault(),
    onDrop(event: DragEvent) {
      if (!dragged.current) return;
      event.preventDefault();
      if (dragged.current !== id) links.move(dragged.current, index);
    },
  });

  return (
    <>
      <nav class={own.length + visited.length > 0 ? 'links' : 'links none'} aria-label={t.title}>
        {[...own, ...visited].map((site, index) => (
          <a
            key={own[index]?.id ?? site.url}
            href={site.url}
            title={`${site.name}\n${site.url}`}
            {...(own[index] && {
              ...draggable(own[index].id, index),
              ...ticksOnOpening(links, own[index].id),
            })}
          >
            <SiteMark site={site} icons={icons} />
            <bdi>{site.name}</bdi>
          </a>
        ))}
        {own.length < LIMITS.links && (
          <button type="button" aria-label={t.addTitle} onClick={() => setTask('add')}>
            <span class="site-mark">
              <Icon shape={Plus} />
            </span>
            {t.add}
          </button>
        )}
        {own.length + visited.length > 0 && (
          <button type="button" aria-label={t.editLinks} onClick={() => setTask('edit')}>
            <span class="site-mark">
              <Icon shape={Pencil} />
            </span>
            {t.edit}
          </button>
        )}
      </nav>
      {task && (
        <LinksDialog {...props} isAdding={task === 'add'} onClose={() => setTask(undefined)} />
      )}
    </>
  );
}
