import { ChevronDown, ChevronUp, Pencil, Trash2 } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { hostOf } from '../../lib/links/address.ts';
import { byOrder, type Link } from '../../lib/links/read.ts';
import { onSingleClick } from '../ui/controls.tsx';
import { IconButton } from '../ui/Icon.tsx';
import { useMessages } from '../ui/use-messages.ts';
import { LinkForm } from './LinkForm.tsx';
import { SiteMark } from './SiteMark.tsx';
import type { PageLinks } from './use-links.ts';

/** The player's links, to be renamed, moved and removed. */
export function LinkList({ links, icons }: PageLinks): VNode {
  const t = useMessages('ownLink');
  const all = links.all.value;
  const [editedId, setEditedId] = useState<string>();
  const [removed, setRemoved] = useState<Link[]>([]);
  const [announced, setAnnounced] = useState('');
  // A removed link keeps its row, so that the rest stay under the pointer.
  const rows = [...all, ...removed.filter(({ id }) => !all.some((link) => link.id === id))].sort(
    byOrder,
  );

  // A button loses the focus when its row moves or changes, so it is found again by its label.
  const list = useRef<HTMLUListElement>(null);
  const toFocus = useRef<{ id: string; label?: string } | undefined>(undefined);
  useLayoutEffect(() => {
    const { id, label } = toFocus.current ?? {};
    toFocus.current = undefined;
    const row = list.current?.children[rows.findIndex((link) => link.id === id)];
    const buttons = [...(row?.querySelectorAll<HTMLElement>('button:enabled') ?? [])];
    (buttons.find(({ ariaLabel }) => ariaLabel === label) ?? buttons[0])?.focus();
  });

  function move(link: Link, step: number): void {
    const { id, name } = link;
    const index = all.indexOf(link) + step;
    toFocus.current = { id, label: step < 0 ? t.earlier({ name }) : t.later({ name }) };
    links.move(id, index);
    setAnnounced(t.moved({ name, place: index + 1, all: all.length }));
  }

  function remove(link: Link): void {
    toFocus.current = link;
    links.remove(link.id);
    setRemoved([...removed.filter(({ id }) => id !== link.id), link]);
    setAnnounced(t.removed({ name: link.name }));
  }

  function restore(link: Link): void {
    toFocus.current = link;
    links.restore(link);
  }

  function stopEditing(link: Link): void {
    toFocus.current = link;
    setEditedId(undefined);
  }

  function rowFor(link: Link): VNode {
    const { name } = link;
    const stop = (): void => stopEditing(link);
    if (link.id === editedId)
      return <LinkForm links={links} link={link} onSaved={stop} onCancel={stop} />;
    if (!all.includes(link))
      return (
        <>
          <div class="removed">{t.removed({ name })}</div>
          <button type="button" class="link" onClick={onSingleClick(() => restore(link))}>
            {t.undo}
          </button>
        </>
      );
    return (
      <>
        <SiteMark site={link} icons={icons} />
        <div>
          <bdi>{name}</bdi>
          <small>{hostOf(link.url)}</small>
        </div>
        <IconButton
          shape={ChevronUp}
          label={t.earlier({ name })}
          disabled={link === all[0]}
          onClick={() => move(link, -1)}
        />
        <IconButton
          shape={ChevronDown}
          label={t.later({ name })}
          disabled={link === all.at(-1)}
          onClick={() => move(link, 1)}
        />
        <IconButton
          shape={Pencil}
          label={t.change({ name })}
          onClick={() => setEditedId(link.id)}
        />
        <IconButton
          shape={Trash2}
          label={t.remove({ name })}
          onClick={onSingleClick(() => remove(link))}
        />
      </>
    );
  }

  return (
    <>
      <ul ref={list} class="setting-group link-list">
        {rows.map((link) => (
          <li key={link.id} class="setting">
            {rowFor(link)}
          </li>
        ))}
      </ul>
      <p class="spoken" role="status">
        {announced}
      </p>
    </>
  );
}
