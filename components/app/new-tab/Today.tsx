import { Flame } from 'lucide';
import type { VNode } from 'preact';
import { BRAND } from '../../../lib/brand.ts';
import type { DailyResult } from '../../../lib/history/daily-results.ts';
import type { Wordle } from '../../../lib/models/wordle/play.ts';
import { type Game, MAX_GUESSES } from '../../../lib/wordle/game.ts';
import { useApp } from '../../shared/context.ts';
import { countOf } from '../../shared/format.ts';
import { Icon } from '../../shared/Icon.tsx';
import { useHistory } from '../../shared/use-history.ts';
import './Today.css';

function progressOf(result: DailyResult | undefined, game: Game | undefined): string {
  if (result === 'lost') return 'Not solved';
  if (result) return `Solved in ${countOf(result.guesses, 'guess', 'guesses')}`;
  const used = game?.guesses.length;
  return used ? `${used} of ${MAX_GUESSES} guesses used` : 'Ready to play';
}

export function Today({ wordle }: { wordle: Wordle }): VNode {
  const app = useApp();
  const history = useHistory();
  const today = app.wallClock.today.value;
  const result = history.results.value.get(today);

  function open(event: MouseEvent): void {
    app.settings.folded.set(false);
    wordle.show('daily');
    // Enter must go to the game next, not to this button.
    if (event.detail > 0 && event.currentTarget instanceof HTMLElement) event.currentTarget.blur();
  }

  return (
    <div class="today-cards">
      <h2>Today</h2>
      <button type="button" class="card" onClick={open}>
        <span class={`pip ${typeof result === 'object' ? 'won' : (result ?? '')}`} />
        <span>
          <b>
            {BRAND.games.wordle} #{today}
          </b>
          {progressOf(result, history.gameOn(today))}
        </span>
      </button>
      <h2>Streaks</h2>
      <dl class="card">
        {(['daily', 'unlimited'] as const).map((mode) => (
          <div key={mode}>
            <dt>{mode === 'daily' ? 'Daily' : 'Unlimited'}</dt>
            <dd>
              <Icon shape={Flame} />
              {history.stats[mode].value.streak}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
