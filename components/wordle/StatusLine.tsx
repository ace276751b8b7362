import type { ComponentChildren, VNode } from 'preact';
import type { Wordle } from '../../lib/models/wordle/play.ts';
import { type App, useApp } from '../shared/context.ts';
import './StatusLine.css';

type Props = { wordle: Wordle; isCovered: boolean };

type Line = [text: ComponentChildren, action?: string, onClick?: () => void];

function standingLine({ host, presence, wallClock }: App, { wordle, isCovered }: Props): Line {
  const game = wordle.game.value;
  const today = wallClock.today.value;
  const isDaily = wordle.mode.value === 'daily';
  const isPast = isDaily && wordle.day.value < today;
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
  if (host.surface === 'newtab' && !presence.isFocused.value && !isCovered) {
    return ['Click here or press Tab to play'];
  }
  if (wordle.canUndo.value) return ['You left a game unfinished.', 'Undo', wordle.undo];
  if (isPast && wordle.isOver.value)
    return ['From the archive.', 'Replay as practice', wordle.replay];
  if (wordle.slot.value === 'practice') return toToday('Practice: this day has its result.');
  if (isPast) return toToday('From the archive.');
  if (isDaily && wordle.isUnfinished(today - 1)) {
    return ['Yesterday’s daily is unfinished.', 'Finish it', () => wordle.show('daily', today - 1)];
  }
  return [''];
}

const bringIntoView = (toast: HTMLElement | null): void =>
  toast?.scrollIntoView({ block: 'nearest' });

/** One line above the board, for a passing message or else a standing one. */
export function StatusLine(props: Props): VNode {
  const app = useApp();
  const message = app.toast.message.value;
  const [text, action, onClick] = standingLine(app, props);
  return (
    <div class="status-line">
      <p role="status">
        {text}{' '}
        {action && (
          <button type="button" class="link" onClick={onClick}>
            {action}
          </button>
        )}
      </p>
      <div role="alert">
        {message && (
          <p key={message.serial} class="toast" ref={bringIntoView}>
            {message.text}
          </p>
        )}
      </div>
    </div>
  );
}
