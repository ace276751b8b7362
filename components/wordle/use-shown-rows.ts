import { useEffect, useState } from 'preact/hooks';
import type { Row } from '../../lib/wordle/evaluate.ts';

/** From the guess to the end of its last tile's flip, as timed in Grid.css. */
const FLIP_MS = 1700;

/** The rows that have finished flipping, so that nothing gives a result away before its tiles do. */
export function useShownRows(rows: Row[]): Row[] {
  const [shown, setShown] = useState(rows.length);
  const isInstant = matchMedia('(prefers-reduced-motion: reduce)').matches;
  useEffect(() => {
    if (shown === rows.length) return;
    const timeout = setTimeout(setShown, FLIP_MS, rows.length);
    return () => clearTimeout(timeout);
  }, [shown, rows.length]);
  return isInstant ? rows : rows.slice(0, shown);
}
