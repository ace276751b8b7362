import type { Day } from '../../lib/calendar/day.ts';
import { sum } from '../../lib/daily/counts.ts';
import { type Game, mostGuessesIn, outcomeOf } from '../../lib/guessing/game.ts';
import { showDailyIn } from '../../lib/guessing/model/word-language.ts';
import type { GuessingKinds } from '../../lib/guessing/records/kinds.ts';
import type { GameHistory } from '../../lib/guessing/records/languages.ts';
import type { PlayerHistory } from '../../lib/models/history.ts';
import type { Evaluation } from '../../lib/tiles.ts';
import type { LanguageTag } from '../../lib/words/languages/tags.ts';
import type { App, GameCard } from '../app/context.ts';
import { formatAverage } from '../ui/format.ts';
import { gameNameIn } from './sharing.ts';

/** What a guessing game decides about its card on the new tab. */
type CardParts = {
  name: string;
  history: GameHistory;
  /** The small board, as the state of each cell. */
  board(game: Game | undefined): { columns: number; states: (Evaluation | undefined)[] };
  /** A finished daily as text to share. */
  shared(app: App, title: string, game: Game, tag: LanguageTag): string;
  detail?(app: App, game: Game, tag: LanguageTag): string | undefined;
};

function progressOn(
  { messages }: App,
  kinds: GuessingKinds,
  history: PlayerHistory,
  day: Day,
): string | undefined {
  const t = messages('guessingCard');
  const result = kinds.results.readDay(history, day);
  if (result === 'lost') return t.lost;
  if (result) return t.won({ guesses: result.guesses });
  const game = kinds.games.readDaily(history, day);
  return game?.guesses[0] && t.begun({ next: game.guesses.length + 1, most: mostGuessesIn(game) });
}

export const guessingCard = (parts: CardParts): GameCard => ({
  summaryOf(app, history, today, tag) {
    const kinds = parts.history.kindsOf(tag);
    const game = kinds.games.readDaily(history, today);
    const { columns, states } = parts.board(game);
    const progress = progressOn(app, kinds, history, today);
    const name = gameNameIn(parts.name, tag);
    const title = app.messages('guessingCard').puzzle({ game: name, number: today });
    return {
      colours: { won: 'var(--tile-bg-correct)', text: 'var(--tile-text-correct)' },
      board: { columns, cells: states.map((state) => state && `var(--tile-bg-${state})`) },
      progress,
      streak: parts.history.countDailies(kinds, history, today).streak,
      isBridged: (day) => !!parts.history.bridgedDays?.(history, tag).includes(day),
      remarkOn(days) {
        const wins = days
          .map((day) => kinds.results.readDay(history, day))
          .filter((one) => typeof one === 'object');
        const average = formatAverage(
          sum(wins.map(({ guesses }) => guesses)) / wins.length,
          app.messages.locale,
        );
        return wins.length > 0 ? app.messages('guessingCard').average({ average }) : undefined;
      },
      detail: () => game && parts.detail?.(app, game, tag),
      // The result may have come from another device, without the game that made it.
      shared: () =>
        game && outcomeOf(game) ? parts.shared(app, title, game, tag) : `${title}\n${progress}`,
    };
  },
  showDaily: (app, day, tag) => showDailyIn(app, parts.history, tag, day),
});
