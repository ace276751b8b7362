import type { VNode } from 'preact';
import type { Quartiles } from '../../../lib/games/quartiles/model/play.ts';
import type { BoardProps } from '../../app/game-views.ts';
import { StatusLine, StatusText } from '../../game-parts/status-messages.tsx';
import { useMessages } from '../../ui/use-messages.ts';
import { BoardBar } from './BoardBar.tsx';
import { Effects } from './Effects.tsx';
import { PlayArea } from './PlayArea.tsx';
import './QuartilesGame.css';

export function QuartilesGame({ quartiles, focus }: BoardProps & { quartiles: Quartiles }): VNode {
  const { dealing } = useMessages('quartilesStatus');
  const game = quartiles.game.value;
  return (
    <>
      <BoardBar quartiles={quartiles} />
      {!game && quartiles.isDealing.value && (
        <StatusLine>
          <StatusText line={[dealing]} />
        </StatusLine>
      )}
      {game && (
        <PlayArea key={quartiles.number.value} quartiles={quartiles} game={game} focus={focus} />
      )}
      <Effects cue={quartiles.cue} />
    </>
  );
}
