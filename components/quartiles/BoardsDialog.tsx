import { Link, PencilLine } from 'lucide';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { madeBoards } from '../../lib/models/quartiles/made.ts';
import type { Quartiles } from '../../lib/models/quartiles/play.ts';
import { EXPERT, rankName } from '../../lib/quartiles/game.ts';
import { titleOf } from '../../lib/quartiles/puzzle.ts';
import { loadThemes } from '../../lib/quartiles/shelf.ts';
import { useApp } from '../shared/context.ts';
import { Dialog, type DialogProps } from '../shared/Dialog.tsx';
import { Icon } from '../shared/Icon.tsx';
import { LinkDialog } from '../shared/LinkDialog.tsx';
import { lazy } from '../shared/lazy.tsx';
import { useHistory } from '../shared/use-history.ts';
import './dialogs.css';

const CreatorDialog = lazy(async () => (await import('./CreatorDialog.tsx')).CreatorDialog);

type Entry = { id: string; title: string | undefined; rank: number };

function Shelf({
  name,
  entries,
  onPick,
}: {
  name: string;
  entries: Entry[];
  onPick(id: string): void;
}): VNode | null {
  if (entries.length === 0) return null;
  return (
    <>
      <h3>{name}</h3>
      <div class="shelf">
        {entries.map(({ id, title, rank }) => (
          <button
            key={id}
            type="button"
            class={rank >= EXPERT ? 'done' : ''}
            onClick={() => onPick(id)}
          >
            <b class="board-title" dir="auto">
              {titleOf({ title })}
            </b>{' '}
            {rank > 0 ? rankName(rank) : 'New'}
          </button>
        ))}
      </div>
    </>
  );
}

export function BoardsDialog({
  quartiles,
  onClose,
}: DialogProps & { quartiles: Quartiles }): VNode {
  const app = useApp();
  const ranks = useHistory().quartiles.themeRanks.value;
  const [lists, setLists] = useState<{ themes: Omit<Entry, 'rank'>[]; made: Entry[] }>();
  const [next, setNext] = useState<'creator' | 'link'>();
  useEffect(() => {
    Promise.all([app.loader.load(loadThemes), madeBoards(app)]).then(([themes, made]) =>
      setLists({ themes: [...themes].map(([id, { title }]) => ({ id, title })), made }),
    );
  }, [app]);

  const picker =
    (mode: 'theme' | 'made') =>
    (id: string): void => {
      quartiles.show(mode, id);
      onClose();
    };

  if (next === 'creator') return <CreatorDialog onClose={onClose} />;
  if (next === 'link') return <LinkDialog onClose={onClose} />;
  // Not before the lists are here, or the sheet would jump.
  if (!lists) return <span />;
  const themes = lists.themes.map((theme) => ({ ...theme, rank: ranks.get(theme.id) ?? 0 }));
  return (
    <Dialog title="More boards" onClose={onClose}>
      {app.host.surface !== 'widget' && (
        <div class="shelf-tools">
          <button type="button" class="button" onClick={() => setNext('creator')}>
            <Icon shape={PencilLine} />
            Create a board
          </button>
          <button type="button" class="button" onClick={() => setNext('link')}>
            <Icon shape={Link} />
            Open a link or code
          </button>
        </div>
      )}
      <Shelf name="Made and shared" entries={lists.made} onPick={picker('made')} />
      <Shelf name="Themes" entries={themes} onPick={picker('theme')} />
    </Dialog>
  );
}
