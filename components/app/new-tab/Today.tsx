import { Flame } from 'lucide';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { BRAND } from '../../../lib/brand.ts';
import type { Day } from '../../../lib/calendar/day.ts';
import { showQuartiles } from '../../../lib/games/quartiles/model/show.ts';
import { EXPERT, rankName } from '../../../lib/games/quartiles/rules/game.ts';
import type { Wordle } from '../../../lib/games/wordle/model/play.ts';
import { MAX_GUESSES } from '../../../lib/games/wordle/rules/game.ts';
import type { History } from '../../../lib/models/history.ts';
import { countOf } from '../../../lib/words/count.ts';
import { useShownRows } from '../../games/wordle/use-shown-rows.ts';
import { useApp } from '../../shared/context.ts';
import { Icon } from '../../shared/Icon.tsx';
import { useHistory } from '../../shared/use-history.ts';
import './Today.css';

type Progress = [text: string, look?: 'won' | 'lost'];

const READY: Progress = ['Ready to play'];

function wordleOn(day: Day, history: History): Progress {
  const result = history.results.value.get(day);
  if (result === 'lost') return ['Not solved', 'lost'];
  if (result) return [`Solved in ${countOf(result.guesses, 'guess', 'guesses')}`, 'won'];
  const used = history.gameOn(day)?.guesses.length;
  return used ? [`${used} of ${MAX_GUESSES} guesses used`] : READY;
}

function quartilesOn(day: Day, { quartiles }: History): Progress {
  const rank = quartiles.ranks.value.get(day)?.best;
  if (!rank) return READY;
  if (rank >= EXPERT) return [rankName(rank), 'won'];
  return quartiles.gameOn(day)?.gaveUp ? [rankName(rank), 'lost'] : [`${rankName(rank)} so far`];
}

/** Mounted afresh for each Wordle game, whose flips it waits for. */
function Cards({ wordle, history }: { wordle: Wordle; history: History }): VNode {
  const app = useApp();
  const today = app.wallClock.today.value;
  const latest = [
    {
      game: 'wordle',
      progress: wordleOn(today, history),
      streak: history.stats('daily').streak,
      run: history.stats('unlimited', app.settings.length.current.value).streak,
    },
    {
      game: 'quartiles',
      progress: quartilesOn(today, history),
      streak: history.quartiles.stats.daily.value.streak,
      run: history.quartiles.stats.unlimited.value.streak,
    },
  ] as const;
  // The cards must not give a result away before its tiles have turned.
  const isFlipping = useShownRows(wordle.rows.value).length < wordle.rows.value.length;
  const told = useRef(latest);
  if (!(isFlipping && wordle.wasPlayedHere.value)) told.current = latest;
  const games = told.current;

  function open(event: MouseEvent, game: 'wordle' | 'quartiles'): void {
    if (game === 'wordle') wordle.show('daily');
    else showQuartiles(app.recordStore, today, 'daily');
    app.settings.game.set(game);
    app.settings.folded.set(false);
    // Enter must go to the game next, not to this button.
    if (event.detail > 0 && event.currentTarget instanceof HTMLElement) event.currentTarget.blur();
  }

  return (
    <div class="today-cards">
      <h2>Today</h2>
      {games.map(({ game, progress: [text, look], streak }) => (
        <button key={game} type="button" class="card" onClick={(event) => open(event, game)}>
          <span class={`pip ${look ?? ''}`} />
          <span class="about">
            <b>
              {BRAND.games[game]} #{today}
            </b>{' '}
            {text}
          </span>{' '}
          <span class="streak" title="Daily streak">
            <Icon shape={Flame} />
            <span class="spoken">Streak:</span> {streak}
          </span>
        </button>
      ))}
      <p>
        Unlimited streaks:{' '}
        {games.map(({ game, run }) => `${BRAND.games[game]}\u00a0${run}`).join(', ')}
      </p>
    </div>
  );
}

export function Today({ wordle }: { wordle: Wordle }): VNode {
  return <Cards key={wordle.id.value} wordle={wordle} history={useHistory()} />;
}
