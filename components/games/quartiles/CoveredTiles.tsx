import type { VNode } from 'preact';
import type { Day } from '../../../lib/calendar/day.ts';
import type { Game } from '../../../lib/games/quartiles/rules/game.ts';
import { MAX_TILES, quartilesOf } from '../../../lib/games/quartiles/rules/puzzle.ts';
import { Cover } from '../../game-parts/Cover.tsx';

export function CoveredTiles({
  day,
  game,
  onUncover,
}: {
  day: Day;
  game: Game;
  onUncover(): void;
}): VNode {
  const found = quartilesOf(game.tiles).filter((word) => game.found.includes(word)).length;
  return (
    <Cover day={day} onUncover={onUncover}>
      <span class="tiles">
        {game.tiles.map((_, index) => (
          <span class={`tile ${index < found * MAX_TILES ? 'pinned' : ''}`} />
        ))}
      </span>
    </Cover>
  );
}
