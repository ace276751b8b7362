import type { VNode } from 'preact';
import { challengeLeft, showChallenge } from '../../../lib/games/wordle/model/opened-challenges.ts';
import type { Wordle } from '../../../lib/games/wordle/model/play.ts';
import { WORDLE_HISTORY } from '../../../lib/games/wordle/records/stats.ts';
import { type App, useApp } from '../../app/context.ts';
import { type StatusContent, StatusText } from '../../game-parts/status-messages.tsx';
import type { StatusProps } from '../../guessing/parts.ts';
import { Spelled } from '../../guessing/Spelled.tsx';
import { statusLineOf, useOtherStreak } from '../../guessing/status-line.tsx';
import { LatestHint } from './coach/HintText.tsx';

function newsOf(app: App, wordle: Wordle): StatusContent | undefined {
  const t = app.messages('wordleStatus');
  const game = wordle.game.value;
  const change = wordle.wordChange?.value;
  const isBlank = !game && !wordle.challenge.value && !wordle.options.isInWidget;
  const left = isBlank && challengeLeft(app.recordStore.records.value);
  if (left && left.openedOn === app.wallClock.today.value)
    return [t.leftChallenge, t.goBack, () => showChallenge(app, left)];
  if (wordle.variant.value && !wordle.isOver.value) {
    const { begins } = app.messages('evasive');
    const { wordsLeft } = app.messages('guessingReview');
    return [game?.candidates ? wordsLeft({ count: game.candidates.length }) : begins];
  }
  if (game && game.hints.length > 0 && !wordle.isOver.value)
    return [<LatestHint language={wordle.language} game={game} />];
  if (change && !wordle.wasPlayedHere.value)
    return [change === 'guesses-kept' ? t.corrected : t.replaced];
}

function clueOf(wordle: Wordle): string | undefined {
  const { own } = wordle.options;
  if (!own) return wordle.challenge.value?.clue;
  // An Unlimited round that has not been dealt has a clue only if it is the site's one word.
  const upcoming = wordle.mode.value === 'daily' ? own.wordOn(wordle.day.value) : own.words[0];
  return own.clues.get(wordle.game.value?.secret ?? upcoming ?? '');
}

export function StatusMessage(props: StatusProps<Wordle>): VNode {
  const app = useApp();
  const t = app.messages('wordleStatus');
  const { play } = props;
  const otherStreak = useOtherStreak(WORDLE_HISTORY, play);
  const [text, ...action] = statusLineOf(app, props, {
    revealed: ({ secret }) =>
      t.wordIs({
        word: () => <Spelled language={play.language} word={secret} own={play.options.own} />,
      }),
    news: newsOf(app, play),
    idle: !play.challenge.value && otherStreak,
  });
  const clue = !props.isResultShown && clueOf(play);
  const clueLine = clue && <span class="clue">{t.clue({ clue: () => <bdi>{clue}</bdi> })}</span>;
  return <StatusText line={[[clueLine, text], ...action]} />;
}
