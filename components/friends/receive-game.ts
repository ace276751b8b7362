import type { SharedGame } from '../../lib/models/shared-games.ts';
import { gamesOnPuzzle, keepSharedGames } from '../../lib/models/shared-games.ts';
import type { LinkProblem } from '../../lib/sharing/code.ts';
import { LinkError } from '../../lib/sharing/code.ts';
import type { CarriedGame } from '../../lib/sharing/result-code.ts';
import { carriedGameIn } from '../../lib/sharing/result-code.ts';
import type { App, GameSharing } from '../app/context.ts';
import { loadSharingOf } from './use-sharing.ts';

/** `own` is the player's game on the same puzzle, if they have shared one. */
type Received = { game: SharedGame; own: SharedGame | undefined; sharing: GameSharing };

function carriedIn(text: string): CarriedGame | LinkProblem {
  try {
    return carriedGameIn(text);
  } catch (error) {
    if (error instanceof LinkError) return error.problem;
    throw error;
  }
}

/** The name that the sender of a code has typed, if any. */
export function senderOf(text: string): string {
  const carried = carriedIn(text);
  return typeof carried === 'string' ? '' : carried.name;
}

/** Keeps the game in a code, to compare with once its puzzle is played, or resolves to why it cannot. */
export async function receiveGame(app: App, text: string): Promise<Received | string> {
  const { problems } = app.messages('link');
  const carried = carriedIn(text);
  if (typeof carried === 'string') return problems[carried];
  const sharing = await loadSharingOf(app, carried.game);
  const puzzles = sharing?.puzzlesOf(carried.body);
  if (!sharing || !puzzles) return problems[sharing ? 'damaged' : 'newer'];
  const own = gamesOnPuzzle(app.recordStore, carried.game, puzzles).find(
    ({ state }) => state === 'own',
  );
  const game: SharedGame = { ...carried, puzzles, state: own ? 'seen' : 'new' };
  keepSharedGames(app.recordStore, [game]);
  return { game, own, sharing };
}
