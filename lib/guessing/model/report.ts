import type { EmbedConfig } from '../../embed/config.ts';
import type { Origin, ReadyDetail } from '../../embed/events.ts';
import { type ReportedBoard, reportPlay } from '../../models/daily/report.ts';
import { type Ending, type Game, isOver, outcomeOf, secondsOf } from '../game.ts';
import type { Play } from './play.ts';

/** Emits `ready` for the first board, and hands over the game after each guess that was made on this page. */
export function reportGuesses(
  play: Play,
  embed: EmbedConfig,
  emit: (type: 'ready', detail: ReadyDetail) => void,
  onGuess: (game: Game, origin: Origin) => void,
): () => void {
  let hasWords = false;

  function readBoard(): ReportedBoard<Game | undefined> | undefined {
    // The game is ready once it can take a guess.
    hasWords ||= play.hasWords.value;
    if (!hasWords) return;
    const slot = play.slot.value;
    return {
      id: play.id.value,
      mode: slot === 'challenge' ? 'single' : slot,
      day: play.day.peek(),
      isOver: play.isOver.peek(),
      wasPlayedHere: play.wasPlayedHere.peek(),
      state: play.game.value,
    };
  }

  return reportPlay(embed, emit, readBoard, (before, game, origin) => {
    const hasGuessed = game && game.guesses.length > (before?.guesses.length ?? 0);
    if (hasGuessed && !(before && isOver(before))) onGuess(game, origin);
  });
}

/** What the `end` event of every guessing game says. */
export const endingOf = (game: Game): Ending => ({
  won: outcomeOf(game) === 'won',
  guesses: [...game.guesses],
  seconds: secondsOf(game),
  revealed: game.revealed,
});
