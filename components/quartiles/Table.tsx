import type { RefObject, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Quartiles } from '../../lib/models/quartiles/play.ts';
import { dayShown } from '../../lib/models/quartiles/show.ts';
import { EXPERT, type Game, rankOf } from '../../lib/quartiles/game.ts';
import { useApp } from '../shared/context.ts';
import { lazy } from '../shared/lazy.tsx';
import { StandingLine } from '../shared/StandingLine.tsx';
import { StatusLine } from '../shared/StatusLine.tsx';
import { useKeys } from '../shared/use-keys.ts';
import { Controls } from './Controls.tsx';
import { ScoreBar } from './ScoreBar.tsx';
import { standingLine } from './standing-line.tsx';
import { Tiles } from './Tiles.tsx';
import { Tray } from './Tray.tsx';

const CoveredTiles = lazy(async () => (await import('./CoveredTiles.tsx')).CoveredTiles);

type Props = { quartiles: Quartiles; game: Game; focus: RefObject<HTMLElement | null> };

/** All that belongs to one board, and starts afresh with the next. */
export function Table({ quartiles, game, focus }: Props): VNode {
  const app = useApp();
  const day = dayShown(quartiles.place.value);
  const { picked, pending } = quartiles.tray.value;

  // New tabs open in screen shares, so there a daily that was finished elsewhere hides its letters.
  const [isUncovered, setUncovered] = useState(false);
  const isCurrentDaily = day !== undefined && day >= quartiles.place.value.setOn - 1;
  const isFinished = game.gaveUp || rankOf(game) >= EXPERT;
  const isCovered =
    app.host.surface === 'newtab' &&
    isCurrentDaily &&
    isFinished &&
    !quartiles.wasPlayedHere.value &&
    !isUncovered;
  const uncover = (): void => setUncovered(true);

  useKeys(focus, {
    type: isCovered ? uncover : quartiles.type,
    erase: isCovered ? uncover : quartiles.erase,
    enter: isCovered ? uncover : quartiles.submit,
    // With nothing to clear, Escape is left to close the popup.
    more: isCovered
      ? {}
      : {
          ' ': quartiles.shuffle,
          Escape: picked.length > 0 || pending ? quartiles.clear : undefined,
        },
  });

  return (
    <>
      <ScoreBar game={game} />
      <StatusLine>
        <StandingLine line={standingLine(app, quartiles, game, isCovered)} />
      </StatusLine>
      {isCovered ? (
        <CoveredTiles day={day} game={game} onUncover={uncover} />
      ) : (
        <>
          <Tray quartiles={quartiles} game={game} />
          <Tiles quartiles={quartiles} game={game} />
          <Controls quartiles={quartiles} game={game} />
        </>
      )}
    </>
  );
}
