import { ChevronDown, ChevronUp, Pencil, Trash2 } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { hostOf } from '../../../lib/links/address.ts';
import type { Link } from '../../../lib/links/read.ts';
import { ownLinkMessages } from '../../../lib/messages/en/own-links.ts';
import { IconButton } from '../../shared/Icon.tsx';
import { Report } from '../../shared/Report.tsx';
import { onSingleClick } from '../../shared/single-click.ts';
import { useMessages } from '../../shared/use-messages.ts';
import { LinkForm } from './LinkForm.tsx';
import { SiteMark } from './SiteMark.tsx';
import type { PageLinks } from './use-links.ts';

/** The player's links, to be renamed, moved and removed. */
export function LinkList({ links, icons }: PageLinks): VNode {
  const t = useMessages(ownLinkMessages);
  const all = links.all.value;
  const [editedId, setEditedId] = useState<string>();
  const [removed, setRemoved] = useState<Link[]>([]);
  const [announced, setAnnounced] = useState('');
  const lastRemoved = removed.at(-1);

  // A button loses the focus when its row moves.
  const pressed = useRef<EventTarget | null>(null);
  useLayoutEffect(() => {
    if (pressed.current instanceof HTMLElement) pressed.current.focus();
    pressed.current = null;
  });

  function move({ currentTarget }: MouseEvent, { id, name }: Link, index: number): void {
    pressed.current = currentTarget;
    links.move(id, index);
    setAnnounced(t.moved(name, index + 1, all.length));
  }

  function remove(link: Link): void {
    links.remove(link.id);
    setRemoved([...removed, link]);
  }

  function undo(link: Link): void {
    links.restore(link);
    setRemoved(removed.slice(0, -1));
  }

  const stopEditing = (): void => setEditedId(undefined);
  return (
    <>
      <ul class="setting-group link-list">
        {all.map((link, index) => (
          <li key={link.id} class="setting">
            {link.id === editedId ? (
              <LinkForm links={links} link={link} onSaved={stopEditing} onCancel={stopEditing} />
            ) : (
              <>
                <SiteMark site={link} icons={icons} />
                <div>
                  <bdi>{link.name}</bdi>
                  <small>{hostOf(link.url)}</small>
                </div>
                <IconButton
                  shape={ChevronUp}
                  label={t.earlier(link.name)}
                  disabled={index === 0}
                  onClick={(event) => move(event, link, index - 1)}
                />
                <IconButton
                  shape={ChevronDown}
                  label={t.later(link.name)}
                  disabled={index === all.length - 1}
                  onClick={(event) => move(event, link, index + 1)}
                />
                <IconButton
                  shape={Pencil}
                  label={t.change(link.name)}
                  onClick={() => setEditedId(link.id)}
                />
                <IconButton
                  shape={Trash2}
                  label={t.remove(link.name)}
                  onClick={onSingleClick(() => remove(link))}
                />
              </>
            )}
          </li>
        ))}
      </ul>
      <p class="spoken" role="status">
        {announced}
      </p>
      <Report text={lastRemoved && t.removed(lastRemoved.name)} isGood>
        {lastRemoved && (
          <button type="button" class="link" onClick={onSingleClick(() => undo(lastRemoved))}>
            {t.undo}
          </button>
        )}
      </Report>
    </>
  );
}
