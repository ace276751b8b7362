import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { dayShown } from '../../../lib/games/quartiles/records/device.ts';
import { isOver } from '../../../lib/games/quartiles/rules/game.ts';
import { boardCode } from '../../../lib/games/quartiles/rules/link.ts';
import { spell } from '../../../lib/games/quartiles/rules/puzzle.ts';
import { quartilesWordMessages } from '../../../lib/messages/en/quartiles/words.ts';
import { offers } from '../../../lib/widget/config.ts';
import { Confirm } from '../../shared/Confirm.tsx';
import { useApp } from '../../shared/context.ts';
import { Dialog, type DialogProps } from '../../shared/Dialog.tsx';
import { LinkButton } from '../../shared/LinkButton.tsx';
import { takeFocus } from '../../shared/refs.ts';
import { Segments } from '../../shared/Segments.tsx';
import { useMessages } from '../../shared/use-messages.ts';
import type { Playing } from './playing.ts';
import { ShareResult } from './ShareResult.tsx';
import { WordList } from './WordList.tsx';
import './dialogs.css';

/** Numbers of tiles, where 0 is any. */
const FILTERS = [0, 4, 3, 2, 1];

export function WordsDialog({ quartiles, game, onClose }: Playing & DialogProps): VNode {
  const t = useMessages(quartilesWordMessages);
  const { host, embed } = useApp();
  const { mode } = quartiles.selected.value;
  const [size, setSize] = useState(0);
  const [isAsking, setAsking] = useState(false);
  const ofSize = (words: string[], tileCount: number): string[] =>
    words.filter((word) => !tileCount || spell(word, game.tiles).length === tileCount);
  const options = FILTERS.map(
    (count) =>
      [
        count,
        `${t.filterName(count)}\n${ofSize(game.found, count).length}/${ofSize(game.words, count).length}`,
      ] as const,
  );
  const shown = ofSize(game.gaveUp ? game.words : game.found, size);

  return (
    <Dialog title={t.title} onClose={onClose}>
      <div class="drawer" key={game.gaveUp} tabIndex={-1} ref={game.gaveUp ? takeFocus : undefined}>
        <Segments label={t.filter} options={options} value={size} onChange={setSize} />
        {shown.length > 0 ? (
          <WordList
            words={shown}
            tiles={game.tiles}
            isMissed={(word) => !game.found.includes(word)}
          />
        ) : (
          <p class="nothing">{t.noneFound}</p>
        )}
      </div>
      <p class="fine-print">
        {t.pickForMeaning} {game.hints.length > 0 && t.hintsUsed(game.hints.length)}
      </p>
      <div class="sheet-buttons">
        {!isOver(game) && offers(embed, 'reveal') && (
          <button type="button" class="button" onClick={() => setAsking(true)}>
            {t.askToGiveUp}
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
          title={t.giveUpTitle}
          action={t.giveUp}
          onConfirm={quartiles.giveUp}
          onClose={() => setAsking(false)}
        >
          <p>{t.giveUpWarning}</p>
        </Confirm>
      )}
    </Dialog>
  );
}
