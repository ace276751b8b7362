import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Row } from '../../lib/guessing/evaluate.ts';
import { capitals } from '../../lib/words/languages/language.ts';
import { useMessages } from '../ui/use-messages.ts';
import './EarlierRows.css';

/** The rows that get and lose their tiles together. */
const BLOCK_ROWS = 5;
/** A list of up to this many rows is drawn whole. No game with a limit has more. */
const MOST_WHOLE = 12;
/** Text is slow to lay out too, so only this many blocks get theirs in one frame. */
const SPELLED_AT_ONCE = 20;

/** How many of so many rows are earlier ones. The caller draws the rest, which are `latest` or more. */
export const earlierRowCount = (count: number, latest = 0): number =>
  count > MOST_WHOLE ? Math.floor((count - latest) / BLOCK_ROWS) * BLOCK_ROWS : 0;

type Props<R extends Row> = {
  /** As many as `earlierRowCount` gives. */
  rows: readonly R[];
  draw(row: R): VNode;
  /** The text that `draw` puts beside the tiles. */
  noteOf?(row: R): string;
};

/** The earlier rows of a long game. Tiles are slow to make and to style, so only those in view have any. */
export function EarlierRows<R extends Row>({ rows, draw, noteOf }: Props<R>): VNode | null {
  const { states } = useMessages('guessingBoard');
  const count = rows.length / BLOCK_ROWS;
  const [spelled, setSpelled] = useState(0);
  useEffect(() => {
    if (spelled < count) setSpelled(spelled + SPELLED_AT_ONCE);
  }, [spelled, count]);
  const blocks = useMemo(() => {
    function spell(row: R): string {
      const letters = capitals(row.guess);
      const tiles = row.evaluations.map((state, at) => `${letters.charAt(at)} ${states[state]}`);
      return `${tiles.join(', ')}. ${noteOf?.(row) ?? ''}`.trim();
    }
    return Array.from({ length: count }, (_, index) => {
      const held = rows.slice(index * BLOCK_ROWS, (index + 1) * BLOCK_ROWS);
      return { held, spoken: index < spelled ? held.map(spell).join('\n') : '' };
    });
  }, [rows, count, spelled, states, noteOf]);

  const list = useRef<HTMLDivElement>(null);
  const [inView, setInView] = useState<ReadonlySet<number>>(new Set());
  useLayoutEffect(() => {
    if (!list.current) return;
    const elements = [...list.current.children];
    const seen = new Set<number>();
    function follow(changes: IntersectionObserverEntry[]): void {
      for (const { target, isIntersecting } of changes) {
        if (isIntersecting) seen.add(elements.indexOf(target));
        else seen.delete(elements.indexOf(target));
      }
      setInView(new Set(seen));
    }
    const observer = new IntersectionObserver(follow, { scrollMargin: '100px' });
    for (const element of elements) observer.observe(element);
    return () => observer.disconnect();
  }, [count]);

  if (count === 0) return null;
  // The text stays while the tiles come and go, so that a screen reader keeps its place.
  return (
    <div ref={list} class="earlier-rows" style={{ '--block-rows': BLOCK_ROWS }}>
      {blocks.map(({ held, spoken }, index) => (
        <div>
          <div class="spoken" translate={false}>
            {spoken}
          </div>
          {inView.has(index) && (
            <div class="drawn" aria-hidden="true">
              {held.map(draw)}
            </div>
          )}
        </div>
      ))}
    </div>
  );
}
