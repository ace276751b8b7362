import type { Selected } from '../../daily/device.ts';
import type { OpeningRules } from '../../models/daily/selection.ts';
import { isOver, isUnderway } from '../game.ts';
import type { GuessingSelection } from '../records/device.ts';
import { readExtraGame } from '../records/extras.ts';
import { readUnlimited } from '../records/unlimited.ts';
import type { BoardRules } from './board.ts';

export const openingRules = ({
  kinds,
  firstMode,
  variant,
}: BoardRules): OpeningRules<Omit<GuessingSelection, keyof Selected>> => ({
  outlastsItsDay({ challenge }, records) {
    const game = challenge && readExtraGame(kinds, records, 'challenge', challenge.board);
    return !!challenge && !(game && isOver(game));
  },
  lastPlayedAt({ mode, day }, records) {
    const [timer] = kinds.timers.read(records, 'daily') ?? [];
    const game = kinds.games.readDaily(records, day);
    const isUnfinished = mode === 'daily' && (!game || isUnderway(game));
    return isUnfinished && timer?.board === day ? timer.ranAt : undefined;
  },
  firstBoard(today, last, records, wanted) {
    const followsDailies =
      (last?.mode ?? firstMode) === 'daily' || kinds.games.readDaily(records, today - 1);
    const { game } = readUnlimited(variant?.peek() ?? kinds, records);
    const isBusy = last?.mode !== 'daily' && isUnderway(game);
    return { mode: wanted ?? (followsDailies && !isBusy ? 'daily' : 'unlimited'), day: today };
  },
});
