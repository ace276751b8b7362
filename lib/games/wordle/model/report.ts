import { effect } from '@preact/signals';
import { originOf } from '../../../models/daily/report.ts';
import type { EmbedConfig } from '../../../models/embed-config.ts';
import type { Emit, WordleDetails } from '../../../widget/events.ts';
import { isOver, outcomeOf, secondsOf } from '../rules/game.ts';
import type { Wordle } from './play.ts';

/** Reports the guesses made on this page, and none that were restored or made in another tab. */
export function reportWordle(
  wordle: Wordle,
  embed: EmbedConfig,
  emit: Emit<WordleDetails>,
): () => void {
  let last: { board: string; rows: number } | undefined;
  return effect(() => {
    const [game, rows] = [wordle.game.value, wordle.rows.value];
    const board = wordle.id.value;
    const origin = originOf(embed, wordle.slot.value, wordle.day.peek());
    if (!last) emit('ready', { ...origin, over: wordle.isOver.peek() });
    const isNews = last?.board === board && last.rows < rows.length && wordle.wasPlayedHere.peek();
    last = { board, rows: rows.length };
    const row = rows.at(-1);
    if (!isNews || !game || !row) return;
    emit('guess', {
      ...origin,
      guess: row.guess,
      evaluations: [...row.evaluations],
      row: rows.length,
    });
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
