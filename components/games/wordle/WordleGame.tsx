import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Wordle } from '../../../lib/games/wordle/model/play.ts';
import { outcomeOf } from '../../../lib/games/wordle/rules/game.ts';
import { offers } from '../../../lib/widget/config.ts';
import { useApp } from '../../shared/context.ts';
import type { BoardProps } from '../../shared/game-views.ts';
import { lazy } from '../../shared/lazy.tsx';
import { StatusLine } from '../../shared/StatusLine.tsx';
import { useCover } from '../../shared/use-cover.ts';
import { useKeys } from '../../shared/use-keys.ts';
import { Actions } from './Actions.tsx';
import { BoardBar } from './BoardBar.tsx';

import type { Flips } from './flips.ts';
import { Grid } from './Grid.tsx';
import { LetterStrip } from './LetterStrip.tsx';

const StatusMessage = lazy(
  async () => (await import('./after-paint.ts')).StatusMessage,
  'after-paint',
);
const Announcer = lazy(async () => (await import('./after-paint.ts')).Announcer, 'after-paint');
const Welcome = lazy(async () => (await import('./after-paint.ts')).WelcomeIfNew, 'after-paint');
const CoveredGrid = lazy(async () => (await import('./after-paint.ts')).CoveredGrid);
const Result = lazy(async () => (await import('./Result.tsx')).Result);

/** Long enough that a second Enter after the last guess does not start the next game. */
const RESULT_HOLD_MS = 1000;

type Props = BoardProps & { wordle: Wordle; flippedRows: Flips['rows'] };

/** All that belongs to one game, and starts afresh with the next. */
function PlayArea({ wordle, flippedRows, focus }: Props): VNode {
  const {
    wallClock: { today },
    embed,
  } = useApp();
  const game = wordle.game.value;
  const shownRows = flippedRows.value;
  const isResultShown = wordle.isOver.value && shownRows.length === wordle.rows.value.length;
  const shownAt = useMemo(() => (isResultShown ? performance.now() : Infinity), [isResultShown]);

  const hasEndedElsewhere = game && outcomeOf(game) && !wordle.wasPlayedHere.value;
  const [isCovered, uncover] = useCover(
    hasEndedElsewhere && wordle.mode.value === 'daily' && wordle.day.value,
    wordle.setOn.value,
  );

  function moveOn(): void {
    if (performance.now() - shownAt < RESULT_HOLD_MS) return;
    const isNewDailyOut = wordle.mode.peek() === 'daily' && wordle.day.peek() !== today.peek();
    if (isNewDailyOut) wordle.show('daily');
    else if (offers(embed, 'new-game')) wordle.newGame();
  }

  function enter(): void {
    if (isCovered) uncover();
    else if (wordle.isOver.peek()) moveOn();
    else wordle.submit();
  }

  useKeys(focus, {
    language: wordle.language,
    typedInto: '[current]',
    type: wordle.type,
    erase: wordle.erase,
    clear: wordle.clear,
    paste: wordle.paste,
    enter,
    onOtherInput: wordle.timer.resume,
  });

  return (
    <>
      <StatusLine>
        <StatusMessage wordle={wordle} isCovered={isCovered} isResultShown={isResultShown} />
      </StatusLine>
      {isCovered ? (
        <CoveredGrid wordle={wordle} onUncover={uncover} />
      ) : (
        <>
          <div class="stage">
            <Grid wordle={wordle} isEnded={isResultShown} />
          </div>
          <div class={isResultShown ? 'dock ended' : 'dock'}>
            {game && isResultShown ? (
              wordle.hasWords.value && <Result wordle={wordle} game={game} />
            ) : (
              <LetterStrip wordle={wordle} rows={shownRows} />
            )}
          </div>
          <Announcer wordle={wordle} />
        </>
      )}
    </>
  );
}

export function WordleGame(props: Props): VNode {
  const { wordle } = props;
  const { afterPaint } = useApp();
  useEffect(() => {
    afterPaint().then(wordle.loadWords);
  }, [afterPaint, wordle, wordle.length.value]);
  useEffect(() => wordle.timer.pause, [wordle]);
  return (
    <>
      <BoardBar wordle={wordle} />
      <PlayArea key={wordle.language.tag + wordle.id.value} {...props} />
      <Welcome wordle={wordle} />
      <Actions wordle={wordle} flippedRows={props.flippedRows} />
    </>
  );
}
