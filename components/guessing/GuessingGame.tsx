import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { offers } from '../../lib/embed/config.ts';
import { outcomeOf } from '../../lib/guessing/game.ts';
import type { Play } from '../../lib/guessing/model/play.ts';
import { useApp } from '../app/context.ts';
import type { BoardProps } from '../app/game-views.ts';
import { useCover } from '../app/hooks/use-cover.ts';
import { useKeys } from '../app/hooks/use-keys.ts';
import { StatusLine } from '../game-parts/status-messages.tsx';
import { useMessages } from '../ui/use-messages.ts';
import { Actions } from './Actions.tsx';
import { Announcer, sayWhatIsKnown } from './Announcer.tsx';
import { BoardBar } from './BoardBar.tsx';
import { CoveredGrid } from './CoveredGrid.tsx';
import type { Flips } from './flips.ts';
import { Grid } from './Grid.tsx';
import type { GuessingDialogName, PartsProps } from './parts.ts';
import './row-motion.css';

/** Long enough that a second Enter after the last guess does not start the next game. */
const RESULT_HOLD_MS = 1000;

type Props<P extends Play> = BoardProps & PartsProps<P> & { flipped: Flips['count'] };

/** All that belongs to one game, and starts afresh with the next. */
function PlayArea<P extends Play>({
  play,
  parts,
  flipped,
  focus,
  onReview,
}: Props<P> & { onReview(): void }): VNode {
  const { StatusMessage, Result, Keys } = parts;
  const t = useMessages('guessingBoard');
  const app = useApp();
  const { embed } = app;
  const { today } = app.wallClock;
  useLayoutEffect(() => app.speech.clear, [app]);
  const game = play.game.value;
  const isResultShown = play.isOver.value && flipped.value === play.used.value;
  const shownAt = useMemo(() => (isResultShown ? performance.now() : Infinity), [isResultShown]);

  const hasEndedElsewhere = game && outcomeOf(game) && !play.wasPlayedHere.value;
  const [isCovered, uncover] = useCover(
    hasEndedElsewhere && play.mode.value === 'daily' && play.day.value,
    play.setOn.value,
  );

  function moveOn(): void {
    if (performance.now() - shownAt < RESULT_HOLD_MS) return;
    const isNewDailyOut = play.mode.peek() === 'daily' && play.day.peek() !== today.peek();
    // A challenge came between the player and their own games, and its card knows the way back.
    if (play.challenge.peek())
      focus.current?.querySelector<HTMLElement>('.result .primary')?.click();
    else if (isNewDailyOut) play.show('daily');
    else if (offers(embed, 'new-game')) play.newGame();
  }

  function enter(): void {
    if (isCovered) uncover();
    else if (play.isOver.peek()) moveOn();
    else play.submit();
  }

  useKeys(focus, {
    board: `${play.language.tag} ${play.id.value}`,
    language: play.language,
    typedInto: '[current]',
    type: play.type,
    erase: play.erase,
    clear: play.clear,
    paste: play.paste,
    enter,
    more: isCovered ? {} : { '?': () => play.inTurn(() => sayWhatIsKnown(app, play)) },
    onOtherInput: play.timer.resume,
    inTurn: play.inTurn,
    dropInput: play.dropInput,
    isLoading: () => !play.hasWords.peek() && !app.loader.hasFailed.peek(),
  });

  return (
    <>
      <StatusLine>
        <StatusMessage play={play} isCovered={isCovered} isResultShown={isResultShown} />
      </StatusLine>
      {isCovered ? (
        <CoveredGrid play={play} onUncover={uncover} />
      ) : (
        <>
          <div class="stage">
            {play.boards.value.map((rows, index, { length }) => (
              <Grid
                play={play}
                rows={rows}
                name={length > 1 ? t.boardName({ number: index + 1 }) : undefined}
                isEnded={isResultShown}
                flipped={flipped.value}
              />
            ))}
          </div>
          <div class={isResultShown ? 'below-board ended' : 'below-board'}>
            {game && isResultShown ? (
              <Result
                play={play}
                game={game}
                onReview={play.hasDictionary.value ? onReview : undefined}
              />
            ) : (
              <Keys play={play} flipped={flipped.value} />
            )}
          </div>
          <Announcer play={play} />
        </>
      )}
    </>
  );
}

export function GuessingGame<P extends Play>(props: Props<P>): VNode {
  const { play, parts } = props;
  const { Rules, Welcome, GameDialog } = parts;
  const [dialog, setDialog] = useState<GuessingDialogName>();
  useLayoutEffect(play.loadWords, [play, play.length.value]);
  useEffect(() => play.timer.pause, [play]);
  return (
    <>
      <BoardBar play={play} onChooseLanguage={() => setDialog('language')}>
        {Rules && <Rules play={play} />}
      </BoardBar>
      <PlayArea
        key={play.language.tag + play.id.value}
        {...props}
        onReview={() => setDialog('review')}
      />
      {Welcome && <Welcome play={play} />}
      <Actions {...props} onAsk={setDialog} />
      {dialog && <GameDialog play={play} name={dialog} onClose={() => setDialog(undefined)} />}
    </>
  );
}
