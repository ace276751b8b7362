import { BRAND } from '../../../lib/brand.ts';
import type { Day } from '../../../lib/calendar/day.ts';
import { isDone } from '../../../lib/daily/status.ts';
import { shareText } from '../../../lib/games/quartiles/model/share.ts';
import { quartilesSelections } from '../../../lib/games/quartiles/records/device.ts';
import { dailyBoard, quartilesGames } from '../../../lib/games/quartiles/records/games.ts';
import { dailyRanks, statusOn } from '../../../lib/games/quartiles/records/results.ts';
import { readRankStats } from '../../../lib/games/quartiles/records/stats.ts';
import {
  MAX_TILES,
  quartilesOf,
  scoreOf,
  TILE_COUNT,
} from '../../../lib/games/quartiles/rules/puzzle.ts';
import { rankName } from '../../../lib/games/quartiles/wording.ts';
import { hasHadEnoughOf } from '../../../lib/models/daily/day-notes.ts';
import { selectBoard } from '../../../lib/models/daily/selection.ts';
import { sharesInWords } from '../../../lib/models/flags.ts';
import type { PlayerHistory } from '../../../lib/models/history.ts';
import type { App, GameCard } from '../../app/context.ts';
import type { CardSummary } from '../../app/game-views.ts';
import { EnoughButton } from './EnoughButton.tsx';

/** The tiles' colour, whose CSS property is set only on the board. */
const BLUE = 'light-dark(#2563d4, #3571dd)';

function summaryOf(app: App, history: PlayerHistory, today: Day): CardSummary {
  const { messages } = app;
  const t = messages('quartilesCard');
  const { daily } = messages('quartilesShare');
  const game = quartilesGames.readDaily(history, today);
  const rank = dailyRanks.readDay(history, today)?.best ?? 0;
  const score = game ? scoreOf(game.found, game.tiles) : 0;
  const found = game
    ? quartilesOf(game.tiles).filter((word) => game.found.includes(word)).length
    : 0;
  const name = rankName(messages, rank);
  const progress =
    isDone(statusOn(history, today)) || hasHadEnoughOf(app, 'quartiles', today)
      ? name
      : t.begun({ rank: name });
  const title = `${BRAND.games.quartiles} ${daily({ number: today })}`;
  return {
    colours: { won: BLUE, text: '#fff' },
    board: {
      columns: MAX_TILES,
      cells: Array.from({ length: TILE_COUNT }, (_, at) =>
        at < found * MAX_TILES ? BLUE : undefined,
      ),
    },
    progress: rank > 0 ? progress : undefined,
    streak: readRankStats(history, 'daily', today).streak ?? 0,
    detail: () => (score > 0 ? t.points({ score }) : undefined),
    // The result may have come from another device, without the game that made it.
    shared: () =>
      game ? shareText(messages, title, game, sharesInWords(app)) : `${title}\n${name}`,
  };
}

export const quartilesCard: GameCard = {
  summaryOf,
  Action: EnoughButton,
  showDaily: (app, day) => selectBoard(app, quartilesSelections, dailyBoard(day)),
};
