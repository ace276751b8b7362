import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { dayShown } from '../../../lib/games/quartiles/records/device.ts';
import { streakAtStake } from '../../../lib/games/quartiles/records/stats.ts';
import { isOver } from '../../../lib/games/quartiles/rules/game.ts';
import { boardCode } from '../../../lib/games/quartiles/rules/link.ts';
import { MAX_TILES, quartilesOf, spell } from '../../../lib/games/quartiles/rules/puzzle.ts';
import { quartilesWordMessages } from '../../../lib/messages/en/quartiles/words.ts';
import { offers } from '../../../lib/widget/config.ts';
import { Confirm } from '../../shared/Confirm.tsx';
import { useApp } from '../../shared/context.ts';
import { Dialog, type DialogProps } from '../../shared/Dialog.tsx';
import { LinkButton } from '../../shared/LinkButton.tsx';
import { takeFocus } from '../../shared/refs.ts';
import { Segments } from '../../shared/Segments.tsx';
import { useHistory } from '../../shared/use-history.ts';
import { useMessages } from '../../shared/use-messages.ts';
import type { Playing } from './playing.ts';
import { ShareResult } from './ShareResult.tsx';
import { WordList } from './WordList.tsx';
import './dialogs.css';

/** All words, the five Quartiles, or the other words of so many tiles. */
type Filter = 'all' | 'quartiles' | number;

const FILTERS: Filter[] = ['all', 'quartiles', 4, 3, 2, 1];

export function WordsDialog({ quartiles, game, onClose }: Playing & DialogProps): VNode {
  const t = useMessages(quartilesWordMessages);
  const { host, embed, wallClock } = useApp();
  const { mode } = quartiles.selected.value;
  const [filter, setFilter] = useState<Filter>('all');
  const [isAsking, setAsking] = useState(false);
  const groupOf = (word: string): Filter =>
    quartilesOf(game.tiles).includes(word) ? 'quartiles' : spell(word, game.tiles).length;
  const only = (words: string[], wanted: Filter): string[] =>
    words.filter((word) => wanted === 'all' || groupOf(word) === wanted);
  const options = FILTERS.filter(
    (one) => one !== MAX_TILES || only(game.words, one).length > 0,
  ).map(
    (one) =>
      [
        one,
        `${t.filterName(one)}\n${only(game.found, one).length}/${only(game.words, one).length}`,
      ] as const,
  );
  const shown = only(game.gaveUp ? game.words : game.found, filter);
  const streak = streakAtStake(useHistory(), quartiles.selected.value, game, wallClock.today.value);

  return (
    <Dialog title={t.title} onClose={onClose}>
      <div class="drawer" key={game.gaveUp} tabIndex={-1} ref={game.gaveUp ? takeFocus : undefined}>
        <Segments label={t.filter} options={options} value={filter} onChange={setFilter} />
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
          <p>
            {t.giveUpWarning} {streak > 0 && t.giveUpEndsStreak(streak)}
          </p>
        </Confirm>
      )}
    </Dialog>
  );
}
