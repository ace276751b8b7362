import { batch } from '@preact/signals';
import { dayAt } from '../../../calendar/day.ts';
import type { AppModel } from '../../../models/app.ts';
import { hash } from '../../../random/hash.ts';
import { LinkError } from '../../../sharing/code.ts';
import type { SharedBoard } from '../../../sharing/link.ts';
import { transact } from '../../../storage/commit.ts';
import { type Kept, quartilesGames, quartilesSelections, savedGamesKey } from '../records/games.ts';
import { checkEntries } from '../rules/creator.ts';
import { judge } from '../rules/fairness.ts';
import { newGame, rankOf } from '../rules/game.ts';
import { loadLexicon } from '../rules/lexicon.ts';
import { quartilesOf } from '../rules/puzzle.ts';
import { showQuartiles } from './show.ts';

/**
 * Saves a made board, unless it is saved already, and shows it on every open page.
 *
 * @throws LinkError if one of its five words is one that the creator would refuse.
 */
export async function openMadeBoard(
  { clock, loader, recordStore, settings }: AppModel,
  { tiles, title }: SharedBoard,
): Promise<void> {
  const board: Kept = {
    mode: 'made',
    id: [tiles.join(), title].map((part) => hash(part).toString(36)).join('-'),
  };
  const [lexicon, makeMove] = await Promise.all([
    loader.load(loadLexicon),
    recordStore.prepareMoves(),
    recordStore.include(savedGamesKey(board)),
  ]);
  const problem = checkEntries(quartilesOf(tiles)).find((entry) => entry.problem)?.problem;
  if (problem) throw new LinkError(`One of this board’s words cannot be used. ${problem}`);

  const game = newGame({ ...judge(tiles, lexicon).puzzle, ...(title && { title }) });
  const place = quartilesSelections.entry({
    ...board,
    setOn: dayAt(clock.now()),
    chosen: true,
  });
  batch(() => {
    makeMove((stamp) => ({ ...stamp, action: 'progress', board, game }), place);
    settings.game.set('quartiles');
  });
}

/** The boards that were made or opened on this device. */
export async function madeBoards({
  recordStore,
}: AppModel): Promise<{ id: string; title: string | undefined; rank: number }[]> {
  await recordStore.include(quartilesGames.key('made'));
  const games = Object.entries(quartilesGames.read(recordStore.records.peek(), 'made') ?? {});
  return games.map(([id, game]) => ({ id, title: game.title, rank: rankOf(game) }));
}

/** Takes a made board and its progress off this device. Its link, or a backup, brings it back. */
export async function removeMadeBoard(
  { store, clock, recordStore }: AppModel,
  id: string,
): Promise<void> {
  if (quartilesSelections.read(recordStore.records.peek())?.id === id)
    showQuartiles(recordStore, dayAt(clock.now()), 'daily');
  await transact(store, [quartilesGames.key('made')], (records) => {
    const { [id]: _removed, ...kept } = quartilesGames.read(records, 'made') ?? {};
    return { ...records, ...quartilesGames.entry(kept, 'made') };
  });
  await recordStore.catchUp();
}
