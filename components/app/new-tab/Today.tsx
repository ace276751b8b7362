import { Flame } from 'lucide';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { DayStatus } from '../../../lib/daily/status.ts';
import type { GameDefinition } from '../../../lib/games/definition.ts';
import { todayMessages } from '../../../lib/messages/en/today.ts';
import type { App } from '../../shared/context.ts';
import { useApp } from '../../shared/context.ts';
import type { GameCard } from '../../shared/game-views.ts';
import { Icon } from '../../shared/Icon.tsx';
import { useHistory } from '../../shared/use-history.ts';
import { useLoaded } from '../../shared/use-loaded.ts';
import { useMessages } from '../../shared/use-messages.ts';
import './Today.css';

type Card = GameCard & { game: GameDefinition };

const PIPS: Partial<Record<DayStatus, string>> = { won: 'won', late: 'won', lost: 'lost' };

async function loadCards({ games, recordStore }: App): Promise<Card[]> {
  const loading = games.map(async (game) => {
    const [card] = await Promise.all([game.loadCard?.(), recordStore.openGame(game)]);
    return card ? [{ ...card, game }] : [];
  });
  return (await Promise.all(loading)).flat();
}

function Cards({ cards }: { cards: Card[] }): VNode {
  const t = useMessages(todayMessages);
  const app = useApp();
  const today = app.wallClock.today.value;
  const latest = useHistory();
  // The cards must not give a result away before its tiles have turned.
  const history = useRef(latest);
  if (!app.screen.value?.isRevealing?.value) history.current = latest;
  const shown = cards.map((card) => ({ card, ...card.summaryOf(app, history.current, today) }));

  function open(event: MouseEvent, { game, showDaily }: Card): void {
    showDaily(app, today);
    app.settings.game.set(game.id);
    app.settings.folded.set(false);
    // Enter must go to the game next, not to this button.
    if (event.detail > 0 && event.currentTarget instanceof HTMLElement) event.currentTarget.blur();
  }

  return (
    <div class="today-cards">
      <h2>{t.heading}</h2>
      {shown.map(({ card, status, progress, streak }) => (
        <button
          key={card.game.id}
          type="button"
          class="card"
          onClick={(event) => open(event, card)}
        >
          <span class={`pip ${PIPS[status] ?? ''}`} />
          <span class="about">
            <b>{t.puzzle(card.game.name, today)}</b> {progress ?? t.ready}
          </span>{' '}
          <span class="streak" title={t.dailyStreak}>
            <Icon shape={Flame} />
            <span class="spoken">{t.streak}</span> {streak}
          </span>
        </button>
      ))}
      <p>
        {t.unlimitedStreaks(
          shown.map(({ card, unlimitedStreak }) => [card.game.name, unlimitedStreak]),
        )}
      </p>
    </div>
  );
}

export function Today(): VNode | false {
  const cards = useLoaded(useApp(), loadCards);
  return cards !== 'loading' && <Cards cards={cards} />;
}
