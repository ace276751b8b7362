import type { VNode } from 'preact';
import type { NarrowingRow } from '../../../../lib/guessing/solver/evasive.ts';
import { TileRow } from '../../../elements/TileRow.tsx';
import { useMessages } from '../../../shared/use-messages.ts';

/** A game's rows, each with the number of words that it left. */
export function RowsCard({ title, rows }: { title: string; rows: NarrowingRow[] }): VNode {
  const t = useMessages('guessingReview');
  return (
    <div class="review-card">
      <b>{title}</b>
      {rows.map((row) => (
        <div class="turn">
          <TileRow word={row.guess} length={row.guess.length} evaluations={row.evaluations} />
          {row.after > 0 && t.left({ count: row.after })}
        </div>
      ))}
    </div>
  );
}
