import { previewFigures } from '../../daily/wording.ts';
import type { Messages } from '../../messages/messages.ts';
import type { Stats } from '../records/stats.ts';
import { playedIn, wonIn } from '../records/stats.ts';

/** One mode's figures in the preview of an import. */
export const statsFigures = (
  messages: Messages,
  names: readonly string[],
  stats: Stats,
): [string, number][] =>
  previewFigures(messages, names, { ...stats, played: playedIn(stats), won: wonIn(stats) });
