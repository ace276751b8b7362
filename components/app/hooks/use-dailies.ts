import { useCallback, useMemo, useRef } from 'preact/hooks';
import type { Day } from '../../../lib/calendar/day.ts';
import type { DailiesIn, GameDaily } from '../../../lib/daily/chosen.ts';
import { dailiesOf, mayBeChosen } from '../../../lib/daily/chosen.ts';
import type { DayStatus } from '../../../lib/daily/status.ts';
import type { Week } from '../../../lib/daily/week.ts';
import { WEEK, weekOf } from '../../../lib/daily/week.ts';
import type { OpenedGame } from '../../../lib/games/definition.ts';
import type { PlayerHistory } from '../../../lib/models/history.ts';
import { includeMonthOf } from '../../../lib/models/history.ts';
import type { App, GameCard } from '../context.ts';
import { loadGame, useApp } from '../context.ts';
import type { CardSummary } from '../game-views.ts';
import { useLoaded } from './use-loaded.ts';
import { useRevealedHistory } from './use-records.ts';

/** Where the player stands with one of their dailies. */
export type Daily = CardSummary &
  GameDaily & {
    gameId: string;
    name: string;
    status: DayStatus;
    week: Week;
    Action: GameCard['Action'];
    /** Puts a day's puzzle on the board, or else today's. */
    show(day?: Day): void;
  };

type Loaded = OpenedGame & { card: GameCard };

async function loadCards(app: App, ids: string): Promise<Loaded[]> {
  const { recordStore, wallClock } = app;
  const games = app.games.filter(({ id }) => ids.split(' ').includes(id));
  const loading = games.map(async (game) => {
    const [{ card }, records] = await Promise.all([loadGame(app, game), game.loadRecords()]);
    return card ? [{ game, records, card }] : [];
  });
  const loaded = (await Promise.all(loading)).flat();
  const preparing = loaded.map(({ card }) => card.prepare?.(app));
  await Promise.all([includeMonthOf(recordStore, wallClock.today.peek() - WEEK + 1), ...preparing]);
  return loaded;
}

/** The games that may have a chosen daily. */
function useCards(app: App, history: PlayerHistory): Loaded[] | 'loading' {
  const chosen = app.games.filter((game) => mayBeChosen(history, game));
  const fetch = useCallback((ids: string) => loadCards(app, ids), [app]);
  const latest = useLoaded(chosen.map(({ id }) => id).join(' '), fetch);
  // The cards stay while one more is loading.
  const shown = useRef(latest);
  if (latest !== 'loading') shown.current = latest;
  return shown.current;
}

function chosenOf(app: App, { game, records, card }: Loaded, source: DailiesIn): Daily[] {
  const { today } = source;
  return dailiesOf(game, records, source)
    .filter(({ isChosen }) => isChosen)
    .map((daily) => {
      const { language, statusOn } = daily;
      const summary = card.summaryOf(app, source.records, today, language);
      return {
        ...summary,
        ...daily,
        Action: card.Action,
        gameId: game.id,
        name: game.name,
        status: statusOn(today),
        week: weekOf(statusOn, summary.streak, today, summary.isBridged),
        show(day = today) {
          card.showDaily(app, day, language);
          app.settings.game.set(game.id);
        },
      };
    });
}

/** Today's dailies that the player has chosen, once their records have been read. */
export function useDailies(): Daily[] | 'loading' {
  const app = useApp();
  const [today, interfaceTag] = [app.wallClock.today.value, app.interfaceTag.value];
  const records = useRevealedHistory();
  const cards = useCards(app, records);
  return useMemo(
    () =>
      cards === 'loading'
        ? cards
        : cards.flatMap((loaded) => chosenOf(app, loaded, { records, today, interfaceTag })),
    [app, cards, records, today, interfaceTag, app.translation.tag.value],
  );
}
