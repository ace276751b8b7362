import { effect } from '@preact/signals';
import { originOf } from '../../../models/daily/report.ts';
import type { EmbedConfig } from '../../../models/embed-config.ts';
import type { Emit, QuartilesDetails } from '../../../widget/events.ts';
import { type Game, isOver, rankName, rankOf } from '../rules/game.ts';
import { pointsFor, scoreOf, spell } from '../rules/puzzle.ts';
import type { Quartiles } from './play.ts';
import { dayShown } from './show.ts';

/** Reports the play on this page, and none that was restored or made in another tab. */
export function reportQuartiles(
  quartiles: Quartiles,
  embed: EmbedConfig,
  emit: Emit<QuartilesDetails>,
): () => void {
  let last: { board: number; game: Game } | undefined;
  return effect(() => {
    const [board, game] = [quartiles.number.value, quartiles.game.value];
    if (!game) return;
    const origin = originOf(embed, quartiles.slot.peek(), dayShown(quartiles.place.peek()));
    if (!last) emit('ready', { ...origin, over: isOver(game) });
    const before = last?.board === board && last.game;
    last = { board, game };
    if (!before || isOver(before) || !quartiles.wasPlayedHere.peek()) return;

    const standing = {
      ...origin,
      score: scoreOf(game.found, game.tiles),
      rank: rankName(rankOf(game)),
    };
    for (const word of game.found.filter((one) => !before.found.includes(one))) {
      const tiles = spell(word, game.tiles).flatMap((place) => game.tiles[place] ?? []);
      emit('word', { word, tiles, points: pointsFor(tiles.length), ...standing });
    }
    if (!isOver(game)) return;
    const { found, words, hints, gaveUp } = game;
    emit('end', {
      ...standing,
      found: [...found],
      total: words.length,
      hints: hints.length,
      gaveUp,
    });
  });
}
