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
import { Spelled } from './Spelled.tsx';

const LatestHint = lazy(async () => (await import('./coach/HintText.tsx')).LatestHint);

type Props = { wordle: Wordle; isCovered: boolean; isResultShown: boolean };

/** The most pressing thing to say about the board, beside its clue. */
function lineFor(app: App, { wordle, isCovered, isResultShown }: Props): StatusContent {
  const t = app.messages(wordleStatusMessages);
  const game = wordle.game.value;
  const today = app.wallClock.today.value;
  const isDaily = wordle.mode.value === 'daily';
  const canRestart = offers(app.embed, 'new-game');
  const correction = wordle.options.own?.correction.value;
  const hint = !isCovered && focusHint(app);
  const { newDay, archive, dayOff, withWayBack } = pastDayLines(app, {
    day: isDaily ? wordle.day.value : undefined,
    setOn: wordle.setOn.value,
    showToday: () => wordle.show('daily'),
  });

  if (game?.revealed && !wordle.isOver.value && !isCovered) {
    return withWayBack(
      t.wordIs(<Spelled language={wordle.language} word={game.secret} own={wordle.options.own} />),
    );
  }
  if (newDay) return newDay;
  if (hint) return hint;
  const left =
    !game && !wordle.challenge.value && challengeLeft(wordle.kinds, app.recordStore.records.value);
  if (wordle.canUndo.value && canRestart) return [t.leftUnfinished, t.undo, wordle.undo];
  if (left && left.openedOn === today)
    return [t.leftChallenge, t.goBack, () => showChallenge(app, wordle.kinds, left)];
  if (isDaily && !archive && wordle.day.value !== today - 1 && wordle.isUnfinished(today - 1)) {
    return [t.yesterdayUnfinished, t.finishIt, () => wordle.show('daily', today - 1)];
  }
  if (game && game.hints.length > 0 && !wordle.isOver.value)
    return [<LatestHint language={wordle.language} game={game} />];
  if (correction?.board === wordle.id.value && !wordle.wasPlayedHere.value)
    return [correction.keptGuesses ? t.corrected : t.replaced];
  if (dayOff) return dayOff;
  if (isResultShown && !isCovered)
    return isDaily && canRestart ? ['', t.replay, wordle.replay] : [''];
  if (wordle.slot.value === 'practice') return withWayBack(t.practice);
  if (archive) return archive;
  const isWaitingForFocus =
    app.host.surface === 'widget' && !game?.guesses[0] && !app.presence.isFocused.value;
  return [isWaitingForFocus && <span class="with-keyboard">{t.clickToType}</span>];
}

function clueOf(wordle: Wordle): string | undefined {
  const { own } = wordle.options;
  if (!own) return wordle.challenge.value?.clue;
  // An Unlimited round that has not been dealt has a clue only if it is the site's one word.
  const upcoming = wordle.mode.value === 'daily' ? own.wordOn(wordle.day.value) : own.words[0];
  return own.clues.get(wordle.game.value?.secret ?? upcoming ?? '');
}

export function StatusMessage(props: Props): VNode {
  const app = useApp();
  const [text, ...action] = lineFor(app, props);
  const clue = !props.isResultShown && clueOf(props.wordle);
  const clueLine = clue && (
    <span class="clue">{app.messages(wordleStatusMessages).clue(<bdi>{clue}</bdi>)}</span>
  );
  return <StatusText line={[[clueLine, text], ...action]} />;
}
