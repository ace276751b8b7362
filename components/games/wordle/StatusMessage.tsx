import type { VNode } from 'preact';
import type { Wordle } from '../../../lib/games/wordle/model/play.ts';
import { offers } from '../../../lib/widget/config.ts';
import { type App, useApp } from '../../shared/context.ts';
import { lazy } from '../../shared/lazy.tsx';
import {
  focusHint,
  pastDayLines,
  type StatusContent,
  StatusText,
} from '../../shared/status-messages.tsx';

const HintText = lazy(async () => (await import('./coach/HintText.tsx')).HintText);
const Meaning = lazy(async () => (await import('../../shared/Meaning.tsx')).Meaning);

type Props = { wordle: Wordle; isCovered: boolean; isResultShown: boolean };

/** The most pressing thing to say about the board. */
function lineFor(app: App, { wordle, isCovered, isResultShown }: Props): StatusContent {
  const game = wordle.game.value;
  const today = app.wallClock.today.value;
  const isDaily = wordle.mode.value === 'daily';
  const canRestart = offers(app.embed, 'new-game');
  const clue = wordle.challenge.value?.clue ?? wordle.options.clue;
  const hint = !isCovered && focusHint(app);
  const { newDay, archive, withWayBack } = pastDayLines(app, {
    day: isDaily ? wordle.day.value : undefined,
    setOn: wordle.setOn.value,
    showToday: () => wordle.show('daily'),
  });

  if (game?.revealed && !wordle.isOver.value && !isCovered) {
    return withWayBack(
      <>
        The word is <b translate={false}>{game.secret.toUpperCase()}</b>
      </>,
    );
  }
  if (newDay) return newDay;
  if (hint) return hint;
  if (wordle.canUndo.value && canRestart)
    return ['You left a game unfinished.', 'Undo', wordle.undo];
  if (isDaily && !archive && wordle.isUnfinished(today - 1)) {
    return ['Yesterday’s daily is unfinished.', 'Finish it', () => wordle.show('daily', today - 1)];
  }
  if (game && isResultShown && !isCovered) {
    const meaning = <Meaning word={game.secret} isBrief />;
    return isDaily && canRestart ? [meaning, 'Replay', wordle.replay] : [meaning];
  }
  if (clue)
    return [
      <>
        Clue: <bdi>{clue}</bdi>
      </>,
    ];
  if (game && game.hints.length > 0 && !wordle.isOver.value)
    return [<HintText game={game} step={game.hints.length - 1} />];
  if (wordle.slot.value === 'practice') return withWayBack('Practice: this day has its result.');
  if (archive) return archive;
  const isWaitingForFocus = app.host.surface === 'widget' && !game && !app.presence.isFocused.value;
  return [isWaitingForFocus && <span class="with-keyboard">Click the board, then type</span>];
}

export function StatusMessage(props: Props): VNode {
  return <StatusText line={lineFor(useApp(), props)} />;
}
