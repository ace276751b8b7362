import type { Day } from '../../../calendar/day.ts';
import { SITTING_MS } from '../../../models/daily/selection.ts';
import { type Mode, type Place, places, timers } from '../../../storage/kinds/device.ts';
import type { Records } from '../../../storage/store.ts';
import { extraGames, readDailyGame, readUnlimited } from '../records/games.ts';
import { isOver, isUnderway } from '../rules/game.ts';

/** Where a page opens: where the player left off in the wanted mode, but on a new day at the new daily. */
export function openingPlace(records: Records, today: Day, now: number, wanted?: Mode): Place {
  const stored = places.read(records);
  const last = !wanted || stored?.mode === wanted ? stored : undefined;
  if (last?.setOn === today) return last;
  const challenge = extraGames
    .read(records, 'challenge')
    ?.find(({ board }) => board === last?.challenge?.board);
  if (last?.challenge && !(challenge && isOver(challenge.game))) return last;

  if (last?.mode === 'daily') {
    const [timer] = timers.read(records, 'daily') ?? [];
    const game = readDailyGame(records, last.day);
    const isSitting = timer?.board === last.day && now - timer.ranAt < SITTING_MS;
    if (isSitting && (!game || isUnderway(game))) return last;
  }

  const followsDailies = last?.mode === 'daily' || readDailyGame(records, today - 1);
  const isBusy = last?.mode !== 'daily' && isUnderway(readUnlimited(records).game);
  const mode = wanted ?? (followsDailies && !isBusy ? 'daily' : 'unlimited');
  return { mode, day: today, setOn: today, chosen: false };
}
