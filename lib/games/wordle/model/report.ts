import type { ReportedBoard } from '../../../models/daily/report.ts';
import { reportPlay } from '../../../models/daily/report.ts';
import type { EmbedConfig } from '../../../widget/config.ts';
import type { Emit } from '../../../widget/events.ts';
import type { WordleDetails } from '../rules/events.ts';
import type { Game } from '../rules/game.ts';
import { isOver, outcomeOf, rowsOf, secondsOf } from '../rules/game.ts';
import type { Wordle } from './play.ts';

export function reportWordle(
  wordle: Wordle,
  embed: EmbedConfig,
  emit: Emit<WordleDetails>,
): () => void {
  let hasWords = false;

  function readBoard(): ReportedBoard<Game | undefined> | undefined {
    // The game is ready once it can take a guess.
    hasWords ||= wordle.hasWords.value;
    if (!hasWords) return;
    const slot = wordle.slot.value;
    return {
      id: wordle.id.value,
      mode: slot === 'challenge' ? 'single' : slot,
      day: wordle.day.peek(),
      isOver: wordle.isOver.peek(),
      wasPlayedHere: wordle.wasPlayedHere.peek(),
      state: wordle.game.value,
    };
  }

  return reportPlay(embed, emit, readBoard, (before, game, origin) => {
    const row = game && rowsOf(game).at(-1);
    if (!row || (before && (isOver(before) || game.guesses.length <= before.guesses.length)))
      return;
    emit('guess', { ...origin, ...row, row: game.guesses.length });
    if (!isOver(game)) return;
    emit('end', {
      ...origin,
      won: outcomeOf(game) === 'won',
      secret: game.secret,
      guesses: [...game.guesses],
      seconds: secondsOf(game),
      hints: game.hints.length,
      revealed: game.revealed,
    });
  });
}
