import type { VNode } from 'preact';
import {
  EXPERT,
  type Game,
  PERFECT,
  RANKS,
  rankName,
  rankOf,
} from '../../../lib/games/quartiles/rules/game.ts';
import { QUARTILES, quartilesOf, scoreOf } from '../../../lib/games/quartiles/rules/puzzle.ts';
import './ScoreBar.css';

export function ScoreBar({ game }: { game: Game }): VNode {
  const score = scoreOf(game.found, game.tiles);
  const rank = Math.max(1, rankOf(game));
  const top = scoreOf(game.words, game.tiles);
  // A made board may end below the next rank's mark. Perfect is then the next.
  const isLastStep = rank >= EXPERT || (RANKS[rank]?.from ?? 0) > top;
  const goal = isLastStep ? top : (RANKS[rank]?.from ?? 0);
  const from = Math.min(RANKS[rank - 1]?.from ?? 0, goal - 1);
  const found = quartilesOf(game.tiles).filter((word) => game.found.includes(word)).length;
  const next = `${goal - score} to ${rankName(isLastStep ? PERFECT : rank + 1)}`;
  const note = game.gaveUp ? 'Final' : rank < PERFECT && next;

  return (
    <div class="score-bar">
      <p class="score">
        <b>{score}</b> <span class="spoken">points</span>
      </p>
      <p class="rank">
        <b>{rankName(rank)}</b> {note}
      </p>
      <progress aria-label="Progress to the next rank" max={goal - from} value={score - from} />
      <span class="tracker" role="img" aria-label={`${found} of ${QUARTILES} Quartiles found`}>
        {Array.from({ length: QUARTILES }, (_, index) => (
          <i class={index < found ? 'found' : ''} />
        ))}
      </span>
    </div>
  );
}
