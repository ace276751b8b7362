import { useRef } from 'preact/hooks';
import type { Play } from '../../../lib/guessing/model/play.ts';

/** Whether another game has come onto the board since the view opened, as another page can cause. */
export function useIsReplaced(play: Play): boolean {
  const board = play.language.tag + play.id.value;
  return useRef(board).current !== board;
}
