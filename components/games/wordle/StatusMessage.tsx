import type { VNode } from 'preact';
import { challengeLeft, showChallenge } from '../../../lib/games/wordle/model/opened-challenges.ts';
import type { Wordle } from '../../../lib/games/wordle/model/play.ts';
import { wordleStatusMessages } from '../../../lib/messages/en/wordle/status.ts';
import { offers } from '../../../lib/widget/config.ts';
import { type App, useApp } from '../../shared/context.ts';
import { lazy } from '../../shared/lazy.tsx';
import {
  focusHint,
  pastDayLines,
  type StatusContent,
  StatusText,
} from '../../shared/status-messages.tsx';

const LatestHint = lazy(async () => (await import('./coach/HintText.tsx')).LatestHint);

type Props = { wordle: Wordle; isCovered: boolean; isResultShown: boolean };

/** The most pressing thing to say about the board. */
function lineFor(app: App, { wordle, isCovered, isResultShown }: Props): StatusContent {
  const t = app.messages(wordleStatusMessages);
  const game = wordle.game.value;
  const today = app.wallClock.today.value;
  const isDaily = wordle.mode.value === 'daily';
  const canRestart = offers(app.embed, 'new-game');
  const clue = wordle.challenge.value?.clue ?? wordle.options.ownWords?.clue;
  const hint = !isCovered && focusHint(app);
  const { newDay, archive, withWayBack } = pastDayLines(app, {
    day: isDaily ? wordle.day.value : undefined,
    setOn: wordle.setOn.value,
    showToday: () => wordle.show('daily'),
  });

  if (game?.revealed && !wordle.isOver.value && !isCovered) {
    return withWayBack(t.wordIs(<b translate={false}>{wordle.language.display(game.secret)}</b>));
  }
  if (newDay) return newDay;
  if (hint) return hint;
  const left = !game && !wordle.challenge.value && challengeLeft(app.recordStore.records.value);
  if (wordle.canUndo.value && canRestart) return [t.leftUnfinished, t.undo, wordle.undo];
  if (left && left.openedOn === today)
    return [t.leftChallenge, t.goBack, () => showChallenge(app, left)];
  if (isDaily && !archive && wordle.isUnfinished(today - 1)) {
    return [t.yesterdayUnfinished, t.finishIt, () => wordle.show('daily', today - 1)];
  }
  if (isResultShown && !isCovered)
    return isDaily && canRestart ? ['', t.replay, wordle.replay] : [''];
  const clueText = clue && t.clue(<bdi>{clue}</bdi>);
  if (game && game.hints.length > 0 && !wordle.isOver.value) {
    const hintText = <LatestHint language={wordle.language} game={game} />;
    return [clueText ? [clueText, <br />, hintText] : hintText];
  }
  if (clueText) return [clueText];
  if (wordle.slot.value === 'practice') return withWayBack(t.practice);
  if (archive) return archive;
  const isWaitingForFocus = app.host.surface === 'widget' && !game && !app.presence.isFocused.value;
  return [isWaitingForFocus && <span class="with-keyboard">{t.clickToType}</span>];
}

export function StatusMessage(props: Props): VNode {
  return <StatusText line={lineFor(useApp(), props)} />;
}
