import type { LinkedGame } from '../embed/game-link.ts';
import { readGameLink, revisionOf } from '../embed/game-link.ts';
import { textsUnder, writeText } from './page-storage.ts';

const DAY_SECONDS = 86_400;

/**
 * Keeps the newest link to each list that this browser has opened, and gives it if this one is older.
 * A revision is a time, and one that is still to come is not kept: it would outrank every real edit.
 */
export function newerLinkThan(game: LinkedGame, fragment: string, now: number): string | undefined {
  // One form may also have given a link to a single word, or one for practice.
  const { words, mode } = game.attributes;
  if (!words) return;
  const key = `tilebreak-newest-link.1:${game.tag}:${mode === 'unlimited' ? mode : 'daily'}:${game.id}`;
  const kept = textsUnder('localStorage', key).find(([rest]) => !rest)?.[1] ?? '';
  const other = readGameLink(kept);
  const [own, newest] = [revisionOf(game), typeof other === 'string' ? 0 : revisionOf(other)];
  if (newest > own) return kept;
  if (own > newest && own < now / 1000 + DAY_SECONDS) writeText('localStorage', key, fragment);
}
