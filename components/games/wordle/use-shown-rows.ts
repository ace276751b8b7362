import { useEffect, useRef, useState } from 'preact/hooks';
import type { Row } from '../../../lib/guessing/evaluate.ts';

/** From the guess to the end of its last tile's flip, as timed in verdicts.css. */
const FLIP_MS = 1700;

/** The rows that have finished flipping, so that nothing gives a result away before its tiles do. */
export function useShownRows(rows: Row[]): Row[] {
  const [shown, setShown] = useState(rows.length);
  const latest = useRef(shown);
  const isInstant = matchMedia('(prefers-reduced-motion: reduce)').matches;
  const flips = useRef<ReturnType<typeof setTimeout>[]>([]).current;
  // Not cancelled by the next guess: each row has its own flip.
  useEffect(() => {
    if (rows.length !== latest.current) flips.push(setTimeout(setShown, FLIP_MS, rows.length));
    latest.current = rows.length;
  }, [rows.length, flips]);
  useEffect(() => () => flips.forEach(clearTimeout), [flips]);
  return isInstant ? rows : rows.slice(0, shown);
}
