import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Row } from '../../lib/guessing/evaluate.ts';
import { guessesFor, isBoardSolved } from '../../lib/guessing/game.ts';
import { knowledgeOf } from '../../lib/guessing/knowledge.ts';
import { capitals } from '../../lib/words/languages/language.ts';
import { EarlierRows, earlierRowCount } from './EarlierRows.tsx';
import type { Playing } from './parts.ts';
import { TileRow } from './TileRow.tsx';
import './Grid.css';

type Props = Playing & { rows: Row[]; name: string | undefined; isEnded: boolean; flipped: number };

/** These rows of a long game always have their tiles, since they may be in view or still flipping. */
const LATEST_ROWS = 8;

const stillRow = ({ guess, evaluations }: Row): VNode => (
  <TileRow length={guess.length} word={guess} evaluations={evaluations} />
);

/** With several boards, the letters that are known to be in place stand faintly in the row that is being typed. */
function KnownLetters({ rows, row, typed }: { rows: Row[]; row: number; typed: number }): VNode {
  const placed = knowledgeOf(rows).placed.filter(({ place }) => place >= typed);
  return (
    <span class="known-letters" aria-hidden="true" style={{ gridRow: `${row + 1} / ${row + 2}` }}>
      {placed.map(({ letter, place }) => (
        <i key={place} data-letter={capitals(letter)} style={{ gridColumn: place + 1 }} />
      ))}
    </span>
  );
}

/** One secret's board, mounted afresh for each game. What is there when it mounts was restored, and does not move. */
export function Grid({ play, rows, name, isEnded, flipped }: Props): VNode {
  const used = play.used.value;
  const letters = play.letters.value;
  const refusals = play.refusals.value;
  const length = play.length.value;
  const isSolved = isBoardSolved(rows);
  const isOpen = !isSolved && !play.isOver.value;

  const still = useRef({ rows: used, letters: letters.length, row: -1, refusals }).current;
  still.letters = Math.min(still.letters, letters.length);
  if (still.row !== used) Object.assign(still, { row: used, refusals });

  function row(index: number): VNode {
    const done = rows[index];
    if (done) {
      // An ended animation is still worked out whenever its tile is styled, so only the newest
      // turned row keeps its own, which may still be running.
      const flip = index < flipped - 1 ? '' : 'flips';
      const motion = isSolved && index === rows.length - 1 ? 'flips bounces' : flip;
      const { guess, evaluations } = done;
      return (
        <TileRow
          key={index}
          length={length}
          word={guess}
          evaluations={evaluations}
          class={index < still.rows ? '' : motion}
        />
      );
    }
    if (index > used || !isOpen) return <TileRow key={index} length={length} word="" />;
    // Two names for one animation, so that a second refusal starts it again.
    const shake = refusals === still.refusals ? '' : `shakes-${refusals % 2}`;
    const mark = play.isUnknownWord.value ? 'unknown' : '';
    return (
      <TileRow key={index} length={length} word={letters} current class={`${shake} ${mark}`} />
    );
  }

  // The rows that were not needed make room for the result. A game with no limit scrolls.
  const usual = guessesFor(play.boardCount);
  const shown = isEnded ? used : Math.max(usual, used + Number(isOpen));
  const grid = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (shown <= usual) return;
    // In the frame, which lays the page out anyway.
    const frame = requestAnimationFrame(() => grid.current?.scrollTo(0, grid.current.scrollHeight));
    return () => cancelAnimationFrame(frame);
  }, [shown, usual, isEnded]);

  const earlier = earlierRowCount(rows.length, LATEST_ROWS);
  // The same element is not rendered again, so a typed letter leaves these rows alone.
  const earlierRows = useMemo(
    () => <EarlierRows rows={rows.slice(0, earlier)} draw={stillRow} />,
    [rows, earlier],
  );

  const style = {
    '--still-letters': still.letters,
    '--length': length,
    '--rows': Math.min(Math.max(shown, 4), usual + 0.5),
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: it holds no fields
    <div
      ref={grid}
      class="grid"
      part="board"
      role="group"
      aria-label={name}
      tabIndex={shown > usual ? 0 : undefined}
      style={style}
    >
      {earlierRows}
      {Array.from({ length: shown - earlier }, (_, index) => row(earlier + index))}
      {play.boardCount > 1 && isOpen && (
        <KnownLetters rows={rows.slice(0, flipped)} row={used} typed={letters.length} />
      )}
    </div>
  );
}
