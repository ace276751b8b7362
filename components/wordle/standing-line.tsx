import type { ComponentChildren } from 'preact';
import type { Wordle } from '../../lib/models/wordle/play.ts';
import type { App } from '../shared/context.ts';
import { focusHint, type Line } from '../shared/StatusLine.tsx';

/** The most pressing thing to say about the board. */
export function standingLine(app: App, wordle: Wordle, isCovered: boolean): Line {
  const game = wordle.game.value;
  const today = app.wallClock.today.value;
  const isDaily = wordle.mode.value === 'daily';
  const isPast = isDaily && wordle.day.value < today;
  const hint = !isCovered && focusHint(app);
  const toToday = (text: ComponentChildren): Line =>
    isPast ? [text, 'Play today’s', () => wordle.show('daily')] : [text];

  if (game?.revealed && !wordle.isOver.value && !isCovered) {
    return toToday(
      <>
        The word is <b translate={false}>{game.secret.toUpperCase()}</b>
      </>,
    );
  }
  if (isPast && wordle.setOn.value < today) return toToday('A new daily is out.');
  if (hint) return hint;
  if (wordle.canUndo.value) return ['You left a game unfinished.', 'Undo', wordle.undo];
  if (isDaily && !isPast && wordle.isUnfinished(today - 1)) {
    return ['Yesterday’s daily is unfinished.', 'Finish it', () => wordle.show('daily', today - 1)];
  }
  if (isDaily && wordle.isOver.value && !isCovered)
    return ['', 'Replay as practice', wordle.replay];
  if (wordle.slot.value === 'practice') return toToday('Practice: this day has its result.');
  return toToday(isPast && 'From the archive.');
}
