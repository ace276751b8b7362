import { Trash2 } from 'lucide';
import type { VNode } from 'preact';
import { EXPERT } from '../../../lib/games/quartiles/rules/game.ts';
import { rankName } from '../../../lib/games/quartiles/wording.ts';
import { IconButton } from '../../ui/Icon.tsx';
import { useAllMessages, useMessages } from '../../ui/use-messages.ts';

export type Entry = { id: string; title: string | undefined; rank: number; someTiles?: string[] };

type Props = {
  name: string;
  entries: Entry[];
  onPick(id: string): void;
  onRemove?(entry: Entry): void;
};

/** Boards to pick from, each with the rank reached on it. */
export function BoardList({ name, entries, onPick, onRemove }: Props): VNode | null {
  const t = useMessages('quartilesBoardList');
  const messages = useAllMessages();
  const { customBoard } = messages('quartilesBoard');
  if (entries.length === 0) return null;
  return (
    <>
      <h3>{name}</h3>
      <div class="board-list">
        {entries.map((entry) => (
          <div key={entry.id} class={entry.rank >= EXPERT ? 'done' : ''}>
            <button type="button" class="pick" onClick={() => onPick(entry.id)}>
              <b class="board-title" dir="auto">
                {entry.title ?? customBoard}
              </b>{' '}
              {entry.rank > 0 ? rankName(messages, entry.rank) : t.unplayed}
              {entry.someTiles && (
                <span class="clue" translate={false}>
                  {`${entry.someTiles.join(' · ')} …`}
                </span>
              )}
            </button>
            {onRemove && (
              <IconButton
                shape={Trash2}
                label={t.removeNamed({ board: entry.title ?? customBoard })}
                onClick={() => onRemove(entry)}
              />
            )}
          </div>
        ))}
      </div>
    </>
  );
}
