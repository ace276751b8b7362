import { Link, PencilLine } from 'lucide';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { madeBoards, removeMadeBoard } from '../../../lib/games/quartiles/model/made.ts';
import type { Quartiles } from '../../../lib/games/quartiles/model/play.ts';
import { readThemeRanks } from '../../../lib/games/quartiles/records/results.ts';
import { loadThemes } from '../../../lib/games/quartiles/rules/puzzle-files.ts';
import { useApp } from '../../app/context.ts';
import { useHistory } from '../../app/hooks/use-records.ts';
import { LinkDialog } from '../../app/LinkDialog.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { Dialog, type DialogProps } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { useMessages } from '../../ui/use-messages.ts';
import { BoardList, type Entry } from './BoardList.tsx';
import { CreatorDialog } from './CreatorDialog.tsx';
import './dialogs.css';

export function BoardsDialog({
  quartiles,
  onClose,
}: DialogProps & { quartiles: Quartiles }): VNode {
  const t = useMessages('quartilesBoardList');
  const { customBoard } = useMessages('quartilesBoard');
  const app = useApp();
  const ranks = readThemeRanks(useHistory());
  const [lists, setLists] = useState<{ themes: Omit<Entry, 'rank'>[]; made: Entry[] }>();
  const [next, setNext] = useState<'creator' | 'link'>();
  const [unwanted, setUnwanted] = useState<Entry>();
  function list(): void {
    Promise.all([app.loader.load(loadThemes), madeBoards(app)]).then(([themes, made]) =>
      setLists({ themes: [...themes].map(([id, { title }]) => ({ id, title })), made }),
    );
  }
  useEffect(list, [app]);

  const picker =
    (mode: 'theme' | 'made') =>
    (id: string): void => {
      quartiles.show(mode, id);
      onClose();
    };

  if (next === 'creator') return <CreatorDialog onClose={onClose} />;
  if (next === 'link') return <LinkDialog onClose={onClose} />;
  // Not before the lists are here, or the dialog would jump.
  if (!lists) return <span />;
  const themes = lists.themes.map((theme) => ({ ...theme, rank: ranks.get(theme.id) ?? 0 }));
  return (
    <Dialog title={t.title} onClose={onClose}>
      {app.host.surface !== 'widget' && (
        <div class="board-list-tools">
          <button type="button" class="button" onClick={() => setNext('creator')}>
            <Icon shape={PencilLine} />
            {t.create}
          </button>
          <button type="button" class="button" onClick={() => setNext('link')}>
            <Icon shape={Link} />
            {t.openLink}
          </button>
        </div>
      )}
      <BoardList
        name={t.made}
        entries={lists.made}
        onPick={picker('made')}
        onRemove={setUnwanted}
      />
      <BoardList name={t.themes} entries={themes} onPick={picker('theme')} />
      {unwanted && (
        <Confirm
          title={t.removeTitle}
          action={t.remove}
          onConfirm={() => removeMadeBoard(app, unwanted.id).then(list, app.recordStore.catchUp)}
          onClose={() => setUnwanted(undefined)}
        >
          <p>{t.removeWarning({ board: () => <bdi>{unwanted.title ?? customBoard}</bdi> })}</p>
        </Confirm>
      )}
    </Dialog>
  );
}
