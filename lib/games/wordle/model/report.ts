import type { EmbedConfig } from '../../../embed/config.ts';
import type { Emit } from '../../../embed/events.ts';
import { isOver, rowsOf } from '../../../guessing/game.ts';
import { endingOf, reportGuesses } from '../../../guessing/model/report.ts';
import type { WordleDetails } from '../rules/events.ts';
import type { Wordle } from './play.ts';

export function reportWordle(
  wordle: Wordle,
  embed: EmbedConfig,
  emit: Emit<WordleDetails>,
): () => void {
  return reportGuesses(wordle, embed, emit, (game, origin) => {
    const row = rowsOf(game).at(-1);
    if (row) emit('guess', { ...origin, ...row, row: game.guesses.length });
    if (isOver(game))
      emit('end', { ...origin, ...endingOf(game), secret: game.secret, hints: game.hints.length });
  });
}
