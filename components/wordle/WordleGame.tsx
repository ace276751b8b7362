import type { RefObject, VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Wordle } from '../../lib/models/wordle/play.ts';
import { lazy } from '../shared/lazy.tsx';
import { Announcer } from './Announcer.tsx';
import { BoardBar } from './BoardBar.tsx';
import { Grid } from './Grid.tsx';
import { LetterStrip } from './LetterStrip.tsx';
import { StatusLine } from './StatusLine.tsx';
import { useCover } from './use-cover.ts';
import { useKeys } from './use-keys.ts';
import { useShownRows } from './use-shown-rows.ts';
import './WordleGame.css';

const Result = lazy(async () => (await import('./Result.tsx')).Result);
const Cover = lazy(async () => (await import('./Cover.tsx')).Cover);
const RevealDialog = lazy(async () => (await import('./RevealDialog.tsx')).RevealDialog);

/** Long enough that the Enter of a hasty last guess does not sweep the result away. */
const RESULT_HOLD_MS = 1000;

type Props = { wordle: Wordle; focus: RefObject<HTMLElement | null> };

/** All that belongs to one game, and starts afresh with the next. */
function Table({ wordle, focus }: Props): VNode {
  const game = wordle.game.value;
  const shownRows = useShownRows(wordle.rows.value);
  const isResultShown = wordle.isOver.value && shownRows.length === wordle.rows.value.length;
  const shownAt = useMemo(() => (isResultShown ? performance.now() : Infinity), [isResultShown]);

  const [isCovered, uncover] = useCover(wordle);

  useKeys(wordle, focus, () => {
    if (!wordle.isOver.peek()) wordle.submit();
    else if (performance.now() - shownAt >= RESULT_HOLD_MS) wordle.newGame();
  });

  return (
    <>
      <StatusLine wordle={wordle} isCovered={isCovered} />
      {isCovered ? (
        <Cover wordle={wordle} onUncover={uncover} />
      ) : (
        <>
          <div class="stage">
            <Grid wordle={wordle} />
          </div>
          <div class="dock">
            <LetterStrip wordle={wordle} rows={shownRows} />
            {game && isResultShown && <Result wordle={wordle} game={game} />}
          </div>
          <Announcer wordle={wordle} />
        </>
      )}
    </>
  );
}

function Actions({ wordle }: { wordle: Wordle }): VNode {
  const [isAsking, setAsking] = useState(false);
  const isOver = wordle.isOver.value;
  return (
    <div class="actions">
      <button type="button" class="button" onClick={wordle.newGame}>
        New Game
      </button>
      <button
        type="button"
        class="button"
        disabled={isOver || wordle.game.value?.revealed}
        onClick={() => setAsking(true)}
      >
        Reveal
      </button>
      <button type="button" class="button primary" disabled={isOver} onClick={wordle.submit}>
        Check
      </button>
      {isAsking && <RevealDialog wordle={wordle} onClose={() => setAsking(false)} />}
    </div>
  );
}

export function WordleGame({ wordle, focus }: Props): VNode {
  // After the first paint, so that the words never hold up the board.
  useEffect(wordle.loadWords, [wordle]);
  return (
    <>
      <BoardBar wordle={wordle} />
      <Table key={`${wordle.mode.value} ${wordle.number.value}`} wordle={wordle} focus={focus} />
      <Actions wordle={wordle} />
    </>
  );
}
