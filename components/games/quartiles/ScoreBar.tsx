import type { VNode } from 'preact';
import {
  EXPERT,
  type Game,
  missingWords,
  PERFECT,
  RANK_SCORES,
  rankOf,
} from '../../../lib/games/quartiles/rules/game.ts';
import { QUARTILES, quartilesOf, scoreOf } from '../../../lib/games/quartiles/rules/puzzle.ts';
import { rankName } from '../../../lib/games/quartiles/wording.ts';
import { useAllMessages, useMessages } from '../../ui/use-messages.ts';
import './ScoreBar.css';

export function ScoreBar({ game }: { game: Game }): VNode {
  const messages = useAllMessages();
  const t = useMessages('quartilesBoard');
  const score = scoreOf(game.found, game.tiles);
  const rank = Math.max(1, rankOf(game));
  const top = scoreOf([...game.found, ...missingWords(game)], game.tiles);
  // A made board may end below the next rank's mark. Perfect is then the next.
  const isLastStep = rank >= EXPERT || (RANK_SCORES[rank] ?? 0) > top;
  const goal = isLastStep ? top : (RANK_SCORES[rank] ?? 0);
  const from = Math.min(RANK_SCORES[rank - 1] ?? 0, goal - 1);
  const found = quartilesOf(game.tiles).filter((word) => game.found.includes(word)).length;
  const next = t.toNextRank({
    points: goal - score,
    rank: rankName(messages, isLastStep ? PERFECT : rank + 1),
  });
  const note = game.gaveUp ? t.final : rank < PERFECT && next;

  return (
    <div class="score-bar">
      <p class="score">
        <b>{score}</b> <span class="spoken">{t.points}</span>
      </p>
      <p class="rank">
        <b>{rankName(messages, rank)}</b> {note}
      </p>
      <progress
        aria-label={t.progress}
        aria-valuetext={note || undefined}
        max={goal - from}
        value={score - from}
      />
      <span class="tracker" role="img" aria-label={t.quartilesFound({ found, all: QUARTILES })}>
        {Array.from({ length: QUARTILES }, (_, index) => (
          <i class={index < found ? 'found' : ''} />
        ))}
      </span>
    </div>
  );
}
