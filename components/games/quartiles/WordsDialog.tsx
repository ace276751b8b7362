import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { dayShown } from '../../../lib/games/quartiles/records/device.ts';
import { isOver } from '../../../lib/games/quartiles/rules/game.ts';
import { boardCode } from '../../../lib/games/quartiles/rules/link.ts';
import { spell } from '../../../lib/games/quartiles/rules/puzzle.ts';
import { countOf } from '../../../lib/messages/en/grammar.ts';
import { offers } from '../../../lib/widget/config.ts';
import { Confirm } from '../../shared/Confirm.tsx';
import { useApp } from '../../shared/context.ts';
import { Dialog, type DialogProps } from '../../shared/Dialog.tsx';
import { LinkButton } from '../../shared/LinkButton.tsx';
import { takeFocus } from '../../shared/refs.ts';
import { Segments } from '../../shared/Segments.tsx';
import type { Playing } from './playing.ts';
import { ShareResult } from './ShareResult.tsx';
import { WordList } from './WordList.tsx';
import './dialogs.css';

const FILTERS = [
  [0, 'All'],
  [4, 'Quartiles'],
  [3, '3 tiles'],
  [2, '2 tiles'],
  [1, '1 tile'],
] as const;

export function WordsDialog({ quartiles, game, onClose }: Playing & DialogProps): VNode {
  const { host, embed } = useApp();
  const { mode } = quartiles.selected.value;
  const [size, setSize] = useState(0);
  const [isAsking, setAsking] = useState(false);
  const ofSize = (words: string[], tileCount: number): string[] =>
    words.filter((word) => !tileCount || spell(word, game.tiles).length === tileCount);
  const options = FILTERS.map(
    ([count, name]) =>
      [
        count,
        `${name}\n${ofSize(game.found, count).length}/${ofSize(game.words, count).length}`,
      ] as const,
  );
  const shown = ofSize(game.gaveUp ? game.words : game.found, size);

  return (
    <Dialog title="Words" onClose={onClose}>
      <div class="drawer" key={game.gaveUp} tabIndex={-1} ref={game.gaveUp ? takeFocus : undefined}>
        <Segments label="Filter" options={options} value={size} onChange={setSize} />
        {shown.length > 0 ? (
          <WordList
            words={shown}
            tiles={game.tiles}
            isMissed={(word) => !game.found.includes(word)}
          />
        ) : (
          <p class="nothing">None found yet.</p>
        )}
      </div>
      <p class="fine-print">
        Pick a word to see what it means.{' '}
        {game.hints.length > 0 && `${countOf(game.hints.length, 'hint')} used.`}
      </p>
      <div class="sheet-buttons">
        {!isOver(game) && offers(embed, 'reveal') && (
          <button type="button" class="button" onClick={() => setAsking(true)}>
            Give up…
          </button>
        )}
        {(mode === 'made' ||
          (mode === 'practice' &&
            !dayShown(quartiles.selected.value) &&
            host.surface !== 'widget')) && (
          <LinkButton code={boardCode({ tiles: game.tiles, title: game.title ?? '' })} />
        )}
        <ShareResult quartiles={quartiles} game={game} />
      </div>
      {isAsking && (
        <Confirm
          title="Give up?"
          action="Give up"
          onConfirm={quartiles.giveUp}
          onClose={() => setAsking(false)}
        >
          <p>You will see the rest of the words, and your score on this board will be final.</p>
        </Confirm>
      )}
    </Dialog>
  );
}
