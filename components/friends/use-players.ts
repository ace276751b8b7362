import { useEffect } from 'preact/hooks';
import type { Group } from '../../lib/sharing/friends/group.ts';
import type { Player } from '../../lib/sharing/friends/standings.ts';
import { playersIn, seriesOfId } from '../../lib/sharing/friends/standings.ts';
import type { Steps } from '../../lib/steps.ts';
import type { GameSharing } from '../app/context.ts';
import { useApp } from '../app/context.ts';
import { useHistory } from '../app/hooks/use-records.ts';
import { useSharing, useSliced } from './use-sharing.ts';

export type SeriesPlayers = { series: string; sharing: GameSharing; players: Player[] };

/** A group's days in one series, with the player's own among them. */
export function usePlayers(group: Group, series: string): SeriesPlayers | undefined {
  const app = useApp();
  const { source, game, language } = seriesOfId(series);
  const sharing = useSharing(game);
  const [history, today] = [useHistory(), app.wallClock.today.value];
  useEffect(() => {
    sharing?.prepare(app);
  }, [app, sharing]);

  function* read(loaded: GameSharing): Steps<SeriesPlayers> {
    const own = source === 'tilebreak' ? loaded.ownDays(history, language, today) : new Map();
    return {
      series,
      sharing: loaded,
      players: yield* playersIn(group, series, loaded.format, own),
    };
  }

  return useSliced(() => sharing && read(sharing), [group, series, sharing, history, today]).value;
}
