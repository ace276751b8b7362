import type { VNode } from 'preact';
import { clearFormDrafts } from '../../lib/models/form-draft.ts';
import { useApp } from '../app/context.ts';
import { SiteSwitches } from '../app/settings/NewTabSettings.tsx';
import { Group } from '../ui/controls.tsx';
import { Dialog, type DialogProps } from '../ui/Dialog.tsx';
import { useMessages } from '../ui/use-messages.ts';
import { Bookmarks } from './Bookmarks.tsx';
import { LinkForm, NEW_LINK_FORM } from './LinkForm.tsx';
import { LinkList } from './LinkList.tsx';
import type { PageLinks } from './use-links.ts';
import './LinksDialog.css';

type Props = PageLinks & DialogProps & { isAdding: boolean };

export function LinksDialog({ isAdding, onClose, ...page }: Props): VNode {
  const t = useMessages('ownLink');
  const { recordStore } = useApp();
  const title = isAdding ? t.addTitle : t.title;

  function onAdded(): void {
    clearFormDrafts(recordStore, NEW_LINK_FORM);
    onClose();
  }

  return (
    <Dialog title={title} holdsWork onClose={onClose}>
      {isAdding ? <LinkForm links={page.links} onSaved={onAdded} /> : <LinkList {...page} />}
      {isAdding && <Bookmarks links={page.links} onAdded={onClose} />}
      {page.newTab && (
        <Group title={t.fromBrowser}>
          <SiteSwitches newTab={page.newTab} />
        </Group>
      )}
    </Dialog>
  );
}
