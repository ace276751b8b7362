import type { EmbedConfig } from '../../../embed/config.ts';
import type { Emit } from '../../../embed/events.ts';
import { type ReportedBoard, reportPlay } from '../../../models/daily/report.ts';
import { dayShown } from '../records/device.ts';
import type { QuartilesDetails } from '../rules/events.ts';
import { type Game, isFinished, isOver, rankOf } from '../rules/game.ts';
import { pointsFor, requiredWords, scoreOf, spell } from '../rules/puzzle.ts';
import type { Quartiles } from './play.ts';

/** The `rank` of the widget's events. Sites compare it, so it follows no change to the interface's text. */
const RANKS = ['Novice', 'Apprentice', 'Builder', 'Artisan', 'Wordsmith', 'Expert', 'Perfect'];

const releasedRank = (game: Game): string => RANKS[Math.max(rankOf(game), 1) - 1] ?? '';

export function reportQuartiles(
  quartiles: Quartiles,
  embed: EmbedConfig,
  emit: Emit<QuartilesDetails>,
): () => void {
  function readBoard(): ReportedBoard<Game> | undefined {
    const [id, game, slot] = [quartiles.number.value, quartiles.game.value, quartiles.slot.peek()];
    if (!game) return;
    return {
      id,
      mode: slot === 'made' ? 'single' : slot,
      day: dayShown(quartiles.selected.peek()),
      isOver: isFinished(game),
      wasPlayedHere: quartiles.wasPlayedHere.peek(),
      state: game,
    };
  }

  return reportPlay(embed, emit, readBoard, (before, game, origin) => {
    if (isOver(before)) return;
    const { found, hints, gaveUp } = game;
    const progress = { ...origin, score: scoreOf(found, game.tiles), rank: releasedRank(game) };
    for (const word of found.filter((one) => !before.found.includes(one))) {
      const tiles = spell(word, game.tiles).flatMap((place) => game.tiles[place] ?? []);
      emit('word', { word, tiles, points: pointsFor(tiles.length), ...progress });
    }
    if (isFinished(before) || !isFinished(game)) return;
    emit('end', {
      ...progress,
      found: [...found],
      total: requiredWords(game).length,
      hints: hints.length,
      gaveUp,
    });
  });
}
