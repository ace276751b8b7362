import type { RefObject, VNode } from 'preact';
import type { Quartiles } from '../../../lib/games/quartiles/model/play.ts';
import { dayShown } from '../../../lib/games/quartiles/records/device.ts';
import { type Game, isDecided } from '../../../lib/games/quartiles/rules/game.ts';
import { useCover } from '../../app/hooks/use-cover.ts';
import { useKeys } from '../../app/hooks/use-keys.ts';
import { StatusLine } from '../../game-parts/status-messages.tsx';
import { Controls } from './Controls.tsx';
import { CoveredTiles } from './CoveredTiles.tsx';
import { ScoreBar } from './ScoreBar.tsx';
import { StatusMessage } from './StatusMessage.tsx';
import { Tiles } from './Tiles.tsx';
import { Tray } from './Tray.tsx';

type Props = { quartiles: Quartiles; game: Game; focus: RefObject<HTMLElement | null> };

/** All that belongs to one board, and starts afresh with the next. */
export function PlayArea({ quartiles, game, focus }: Props): VNode {
  const day = dayShown(quartiles.selected.value);
  const { picked, pending } = quartiles.tray.value;

  const hasEndedElsewhere = isDecided(game) && !quartiles.wasPlayedHere.value;
  const [isCovered, uncover] = useCover(hasEndedElsewhere && day, quartiles.selected.value.setOn);

  useKeys(focus, {
    board: String(quartiles.number.value),
    language: quartiles.language,
    typedInto: '.tray',
    type: isCovered ? uncover : quartiles.type,
    erase: isCovered ? uncover : quartiles.erase,
    clear: isCovered ? uncover : quartiles.clear,
    paste: isCovered ? uncover : quartiles.paste,
    enter: isCovered ? uncover : quartiles.submit,
    // With nothing to clear, Escape is left to close the popup.
    more: isCovered
      ? {}
      : {
          ' ': quartiles.shuffle,
          '?': quartiles.sayStanding,
          Escape: picked.length > 0 || pending ? quartiles.clear : undefined,
        },
  });

  return (
    <>
      <ScoreBar game={game} />
      <StatusLine>
        <StatusMessage quartiles={quartiles} game={game} isCovered={isCovered} />
      </StatusLine>
      {isCovered && day ? (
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
