import { useCallback, useMemo, useRef } from 'preact/hooks';
import type { Day } from '../../../lib/calendar/day.ts';
import { isChosen } from '../../../lib/daily/chosen.ts';
import type { DayStatus } from '../../../lib/daily/status.ts';
import { includeMonthOf, type PlayerHistory } from '../../../lib/models/history.ts';
import { type App, type GameCard, loadGame, useApp } from '../context.ts';
import type { CardSummary } from '../game-views.ts';
import { useLoaded } from './use-loaded.ts';
import { useHistory } from './use-records.ts';

const WEEK = 7;

/** Where the player stands with one game's daily. */
export type Daily = CardSummary & {
  id: string;
  name: string;
  status: DayStatus;
  /** The last seven days, today last. */
  week: { day: Day; status: DayStatus }[];
  /** Puts today's puzzle on the board. */
  show(): void;
};

type Card = GameCard &
  Pick<Daily, 'id' | 'name'> & { statusOn(history: PlayerHistory, day: Day): DayStatus };

async function loadCards(app: App, ids: string): Promise<Card[]> {
  const { recordStore, wallClock } = app;
  const games = app.games.filter(({ id }) => ids.split(' ').includes(id));
  const loading = games.map(async (game) => {
    const [{ card }, { statusOn }] = await Promise.all([loadGame(app, game), game.loadRecords()]);
    return card ? [{ ...card, id: game.id, name: game.name, statusOn }] : [];
  });
  const cards = (await Promise.all(loading)).flat();
  const preparing = cards.map((card) => card.prepare?.(app));
  await Promise.all([includeMonthOf(recordStore, wallClock.today.peek() - WEEK + 1), ...preparing]);
  return cards;
}

/** The cards of the chosen games. */
function useCards(app: App, history: PlayerHistory): Card[] | 'loading' {
  const chosen = app.games.filter((game) => isChosen(history, game));
  const fetch = useCallback((ids: string) => loadCards(app, ids), [app]);
  const latest = useLoaded(chosen.map(({ id }) => id).join(' '), fetch);
  // The cards stay while one more is loading.
  const shown = useRef(latest);
  if (latest !== 'loading') shown.current = latest;
  return shown.current;
}

/** Today's dailies of the games that the player has chosen, once their records have been read. */
export function useDailies(): Daily[] | 'loading' {
  const app = useApp();
  const today = app.wallClock.today.value;
  const latest = useHistory();
  const cards = useCards(app, latest);
  // The cards must not give a result away before the board's tiles have turned.
  const shown = useRef(latest);
  if (!app.screen.value?.isRevealing?.value) shown.current = latest;
  const history = shown.current;

  return useMemo(
    () =>
      cards === 'loading'
        ? cards
        : cards.map(({ id, name, statusOn, summaryOf, showDaily }) => ({
            id,
            name,
            ...summaryOf(app, history, today),
            status: statusOn(history, today),
            week: Array.from({ length: WEEK }, (_, index) => today - WEEK + 1 + index).map(
              (day) => ({
                day,
                status: day > 0 ? statusOn(history, day) : 'unplayed',
              }),
            ),
            show() {
              showDaily(app, today);
              app.settings.game.set(id);
            },
          })),
    [app, cards, history, today, app.translation.tag.value],
  );
}
