import { batch } from '@preact/signals';
import { dayAt } from '../../../calendar/day.ts';
import { hash } from '../../../hash.ts';
import type { AppModel } from '../../../models/app.ts';
import { selectBoard } from '../../../models/daily/selection.ts';
import { makeMove } from '../../../models/make-move.ts';
import type { CodeContents } from '../../../sharing/code.ts';
import { quartiles } from '../index.ts';
import { quartilesSelections } from '../records/device.ts';
import { dailyBoard, type KeptBoard, quartilesGames } from '../records/games.ts';
import { quartilesMoves } from '../records/index.ts';
import { checkEntries } from '../rules/creator.ts';
import { judge } from '../rules/fairness.ts';
import { newGame, rankOf } from '../rules/game.ts';
import { loadLexicon } from '../rules/lexicon.ts';
import { boardIn, type SharedBoard } from '../rules/link.ts';
import { quartilesOf } from '../rules/puzzle.ts';
import { loadBonusFinder } from '../rules/tiers.ts';
import { entryProblemText } from '../wording.ts';

const MADE_KEY = quartilesGames.key('made');

const boardOf = ({ tiles, title }: SharedBoard): KeptBoard => ({
  mode: 'made',
  id: [tiles.join(), title].map((part) => hash(part).toString(36)).join('-'),
});

/** Puts a board among the made ones, unless it is there already. */
export async function saveMadeBoard(app: AppModel, shared: SharedBoard): Promise<void> {
  const { loader, recordStore } = app;
  const { tiles, title } = shared;
  const [lexicon] = await Promise.all([loader.load(loadLexicon), recordStore.include(MADE_KEY)]);
  const game = newGame({ ...judge(tiles, lexicon).puzzle, title });
  // A made board has no recorded rank, so the move needs no tiers.
  makeMove(app, quartilesMoves, {
    action: 'progress',
    board: boardOf(shared),
    game,
    bonus: [],
  });
}

/** Saves a made board, and shows it on every open page. */
export async function openMadeBoard(app: AppModel, shared: SharedBoard): Promise<void> {
  await saveMadeBoard(app, shared);
  batch(() => {
    selectBoard(app, quartilesSelections, boardOf(shared));
    app.settings.game.set(quartiles.id);
  });
}

/** Opens the board in a code, or resolves to why it cannot be opened. */
export async function openBoardCode(
  app: AppModel,
  code: CodeContents,
): Promise<string | undefined> {
  const shared = boardIn(code);
  return shared ? openCheckedBoard(app, shared) : app.messages('link').damagedBoard;
}

/** Opens a board that came from someone else, or resolves to why it cannot be opened. */
export async function openCheckedBoard(
  app: AppModel,
  shared: SharedBoard,
): Promise<string | undefined> {
  const problem = checkEntries(quartilesOf(shared.tiles)).find((entry) => entry.problem)?.problem;
  if (problem)
    return app
      .messages('quartilesCreator')
      .unusableWord({ problem: entryProblemText(app.messages, problem) });
  await openMadeBoard(app, shared);
}

/** The boards that were made or opened on this device. */
export async function madeBoards({
  recordStore,
}: AppModel): Promise<
  { id: string; title: string | undefined; rank: number; someTiles: string[] }[]
> {
  const [findBonus] = await Promise.all([loadBonusFinder(), recordStore.include(MADE_KEY)]);
  const games = Object.entries(quartilesGames.read(recordStore.records.peek(), 'made') ?? {});
  return games.map(([id, game]) => ({
    id,
    title: game.title,
    rank: rankOf({ ...game, bonus: findBonus(game) }),
    // In A–Z order, so that they tell boards apart and give no word away.
    someTiles: game.tiles.toSorted().slice(0, 3),
  }));
}

/** Takes a made board and its progress off this device. Its link, or a backup, brings it back. */
export async function removeMadeBoard(app: AppModel, id: string): Promise<void> {
  const { clock, recordStore } = app;
  if (quartilesSelections.read(recordStore.records.peek())?.id === id)
    selectBoard(app, quartilesSelections, dailyBoard(dayAt(clock.now())));
  await recordStore.change([MADE_KEY], (records) => {
    const { [id]: _removed, ...kept } = quartilesGames.read(records, 'made') ?? {};
    return { ...records, ...quartilesGames.entry(kept, 'made') };
  });
}
