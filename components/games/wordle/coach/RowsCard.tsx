import type { VNode } from 'preact';
import type { NarrowingRow } from '../../../../lib/guessing/solver/evasive.ts';
import { EarlierRows, earlierRowCount } from '../../../guessing/EarlierRows.tsx';
import { TileRow } from '../../../guessing/TileRow.tsx';
import { useMessages } from '../../../ui/use-messages.ts';

/** A game's rows, each with the number of words that it left. */
export function RowsCard({ title, rows }: { title: string; rows: NarrowingRow[] }): VNode {
  const t = useMessages('guessingReview');
  const earlier = earlierRowCount(rows.length);
  const noteOf = ({ after }: NarrowingRow): string => (after > 0 ? t.left({ count: after }) : '');
  const draw = (row: NarrowingRow): VNode => (
    <div class="turn">
      <TileRow word={row.guess} length={row.guess.length} evaluations={row.evaluations} />
      {noteOf(row)}
    </div>
  );
  return (
    <div class="review-card">
      <b>{title}</b>
      <EarlierRows rows={rows.slice(0, earlier)} draw={draw} noteOf={noteOf} />
      {rows.slice(earlier).map(draw)}
    </div>
  );
}
