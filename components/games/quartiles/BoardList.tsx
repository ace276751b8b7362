import { Trash2 } from 'lucide';
import type { VNode } from 'preact';
import { EXPERT, rankName } from '../../../lib/games/quartiles/rules/game.ts';
import { titleOf } from '../../../lib/games/quartiles/rules/puzzle.ts';
import { IconButton } from '../../shared/Icon.tsx';

export type Entry = { id: string; title: string | undefined; rank: number };

type Props = {
  name: string;
  entries: Entry[];
  onPick(id: string): void;
  onRemove?(entry: Entry): void;
};

/** Boards to pick from, each with the rank reached on it. */
export function BoardList({ name, entries, onPick, onRemove }: Props): VNode | null {
  if (entries.length === 0) return null;
  return (
    <>
      <h3>{name}</h3>
      <div class="shelf">
        {entries.map((entry) => (
          <div key={entry.id} class={entry.rank >= EXPERT ? 'done' : ''}>
            <button type="button" class="pick" onClick={() => onPick(entry.id)}>
              <b class="board-title" dir="auto">
                {titleOf(entry)}
              </b>{' '}
              {entry.rank > 0 ? rankName(entry.rank) : 'New'}
            </button>
            {onRemove && (
              <IconButton
                shape={Trash2}
                label={`Remove: ${titleOf(entry)}`}
                onClick={() => onRemove(entry)}
              />
            )}
          </div>
        ))}
      </div>
    </>
  );
}
