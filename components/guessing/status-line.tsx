import type { ComponentChildren } from 'preact';
import { offers } from '../../lib/embed/config.ts';
import type { Game } from '../../lib/guessing/game.ts';
import type { App } from '../app/context.ts';
import { focusHint, pastDayLines, type StatusContent } from '../game-parts/status-messages.tsx';
import type { StatusProps } from './parts.ts';

/** What a game has to say of its own, where it applies. */
type OwnLines = {
  /** The secret, while a revealed game is played to its end. */
  revealed(game: Game): ComponentChildren;
  /** About the game in play. */
  news?: StatusContent | false;
  /** When there is nothing else to say. */
  idle?: string | false;
};

/** The most pressing thing to say about the board. */
export function statusLineOf(
  app: App,
  { play, isCovered, isResultShown }: StatusProps,
  { revealed, news, idle }: OwnLines,
): StatusContent {
  const t = app.messages('guessingStatus');
  const game = play.game.value;
  const today = app.wallClock.today.value;
  const isDaily = play.mode.value === 'daily';
  const canRestart = offers(app.embed, 'new-game');
  const hint = !isCovered && focusHint(app);
  const { newDay, archive, dayOff, withWayBack } = pastDayLines(app, {
    day: isDaily ? play.day.value : undefined,
    setOn: play.setOn.value,
    showToday: () => play.show('daily'),
  });

  if (game?.revealed && !play.isOver.value && !isCovered) return withWayBack(revealed(game));
  if (newDay) return newDay;
  if (hint) return hint;
  if (play.canUndo.value && canRestart) return [t.leftUnfinished, t.undo, play.undo];
  if (isDaily && !archive && play.day.value !== today - 1 && play.isUnfinished(today - 1))
    return [t.yesterdayUnfinished, t.finishIt, () => play.show('daily', today - 1)];
  if (news) return news;
  if (dayOff) return dayOff;
  if (isResultShown && !isCovered)
    return isDaily && canRestart ? ['', t.replay, play.replay] : [''];
  if (play.slot.value === 'practice') return withWayBack(t.practice);
  if (archive) return archive;
  const isWaitingForFocus =
    app.host.surface === 'widget' && play.used.value === 0 && !app.presence.isFocused.value;
  return [idle || (isWaitingForFocus && <span class="with-keyboard">{t.clickToType}</span>)];
}
