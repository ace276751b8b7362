import type { VNode } from 'preact';
import type { Day } from '../../../lib/calendar/day.ts';
import { isDone } from '../../../lib/daily/status.ts';
import { quartiles } from '../../../lib/games/quartiles/index.ts';
import { openCheckedBoard } from '../../../lib/games/quartiles/model/made.ts';
import { quartilesSelections } from '../../../lib/games/quartiles/records/device.ts';
import { dailyBoard, quartilesGames } from '../../../lib/games/quartiles/records/games.ts';
import { dailyRanks, statusOn } from '../../../lib/games/quartiles/records/results.ts';
import { carriedBoardIn } from '../../../lib/games/quartiles/rules/carried-game.ts';
import { RANK_SCORES } from '../../../lib/games/quartiles/rules/game.ts';
import { quartilesOf, scoreOf } from '../../../lib/games/quartiles/rules/puzzle.ts';
import {
  HINT_COST,
  quartilesFormat,
  quartilesGrid,
  WINNING_POINTS,
} from '../../../lib/games/quartiles/rules/result-format.ts';
import { selectBoard } from '../../../lib/models/daily/selection.ts';
import type { PlayerHistory } from '../../../lib/models/history.ts';
import type { Outcome } from '../../../lib/sharing/results/result.ts';
import type { GameSharing, SideProps } from '../../app/context.ts';
import { useMessages } from '../../ui/use-messages.ts';

function Side({ body, ours }: SideProps): VNode | null {
  const t = useMessages('quartilesResult');
  const [board, own] = [carriedBoardIn(body), carriedBoardIn(ours)];
  if (!board || !own) return null;
  const { tiles, found, hints } = board;
  const shown = found.filter((word) => own.isFinished || own.found.includes(word));
  return (
    <>
      <p>
        <b>{t.summary({ points: scoreOf(found, tiles), bonus: 0, hints })}</b>
      </p>
      <ul class="side-words" lang="en">
        {shown.map((word) => (
          <li>
            {quartilesOf(tiles).includes(word) ? <b>{word.toUpperCase()}</b> : word.toUpperCase()}
          </li>
        ))}
      </ul>
      {shown.length < found.length && (
        <p class="fine-print">{t.hiddenWords({ count: found.length - shown.length })}</p>
      )}
    </>
  );
}

function ownDays(history: PlayerHistory): Map<Day, Outcome> {
  const decided = [...dailyRanks.readDays(history)].filter(([day]) =>
    isDone(statusOn(history, day)),
  );
  return new Map(
    decided.map(([day, { best }]) => {
      const game = quartilesGames.readDaily(history, day);
      // The result may have come from another device, without the game that made it.
      const least = Math.min(RANK_SCORES[best - 1] ?? 0, WINNING_POINTS);
      const found = game && quartilesOf(game.tiles).filter((word) => game.found.includes(word));
      const outcome = {
        won: statusOn(history, day) !== 'lost',
        guesses: null,
        points: Math.max(least, game ? scoreOf(game.found, game.tiles) : 0),
        hard: false,
        hinted: !!game?.hints[0],
        grid: found ? quartilesGrid(found.length) : [],
      };
      return [day, outcome];
    }),
  );
}

export const sharing: GameSharing = {
  format: quartilesFormat,
  scoring: (messages) => messages('quartilesResult').scoring({ cost: HINT_COST }),
  async prepare({ store, recordStore }) {
    const keys = await store.keys();
    await recordStore.include(...keys.filter((key) => key.startsWith(quartilesGames.prefix)));
  },
  ownDays,
  puzzlesOf(body) {
    const board = carriedBoardIn(body);
    return board && [board.tiles.join(' ')];
  },
  async openPuzzle(app, body) {
    const board = carriedBoardIn(body);
    if (!board?.day)
      return board && openCheckedBoard(app, { tiles: board.tiles, title: board.title });
    if (board.day > app.wallClock.today.peek()) return app.messages('sharedGame').notOutYet;
    selectBoard(app, quartilesSelections, dailyBoard(board.day));
    app.settings.game.set(quartiles.id);
  },
  Side,
};
