import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { offers } from '../../../lib/embed/config.ts';
import type { Playing } from '../../../lib/games/quartiles/model/play.ts';
import { dayShown } from '../../../lib/games/quartiles/records/device.ts';
import { streakAtStake } from '../../../lib/games/quartiles/records/stats.ts';
import { bonusFinds } from '../../../lib/games/quartiles/rules/gain.ts';
import { isFinished, missingWords } from '../../../lib/games/quartiles/rules/game.ts';
import { boardCode } from '../../../lib/games/quartiles/rules/link.ts';
import {
  MAX_TILES,
  quartilesOf,
  requiredWords,
  spell,
} from '../../../lib/games/quartiles/rules/puzzle.ts';
import { useApp } from '../../app/context.ts';
import { useHistory } from '../../app/hooks/use-records.ts';
import { useShareLines } from '../../app/hooks/use-share-lines.ts';
import { LinkButton } from '../../game-parts/LinkButton.tsx';
import { ShareButton } from '../../game-parts/ShareButton.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { takeFocus } from '../../ui/controls.tsx';
import { Dialog, type DialogProps } from '../../ui/Dialog.tsx';
import { Segments } from '../../ui/Segments.tsx';
import { useMessages } from '../../ui/use-messages.ts';
import { EnoughButton } from './EnoughButton.tsx';
import { useSharedResult } from './use-shared-result.ts';
import { WordList } from './WordList.tsx';
import './dialogs.css';

/** All words, the five Quartiles, or the other words of so many tiles. */
type Filter = 'all' | 'quartiles' | number;

const FILTERS: Filter[] = ['all', 'quartiles', 4, 3, 2, 1];

export function WordsDialog({ quartiles, game, onClose }: Playing & DialogProps): VNode {
  const t = useMessages('quartilesWord');
  const { host, embed, wallClock } = useApp();
  const { mode, id } = quartiles.selected.value;
  const [filter, setFilter] = useState<Filter>('all');
  const [isAsking, setAsking] = useState(false);
  const { withGame } = useShareLines();
  const shared = useSharedResult({ quartiles, game });
  const groupOf = (word: string): Filter =>
    quartilesOf(game.tiles).includes(word) ? 'quartiles' : spell(word, game.tiles).length;
  const only = (words: string[], wanted: Filter): string[] =>
    words.filter((word) => wanted === 'all' || groupOf(word) === wanted);
  const required = requiredWords(game);
  const counted = required.filter((word) => game.found.includes(word));
  const options = FILTERS.filter((one) => one !== MAX_TILES || only(required, one).length > 0).map(
    (one) =>
      [
        one,
        `${typeof one === 'number' ? t.tiles({ count: one }) : t.filters[one]}\n${only(counted, one).length}/${only(required, one).length}`,
      ] as const,
  );
  const missed = game.gaveUp ? missingWords(game) : [];
  const bonus = bonusFinds(game);
  const shown = only([...missed, ...game.found], filter);
  const streak = streakAtStake(useHistory(), quartiles.selected.value, game, wallClock.today.value);

  return (
    <Dialog title={t.title} hasTabs contentsKey={game.gaveUp} onClose={onClose}>
      <div class="drawer" key={game.gaveUp} tabIndex={-1} ref={game.gaveUp ? takeFocus : undefined}>
        <Segments label={t.filter} options={options} value={filter} onChange={setFilter} />
        {shown.length > 0 ? (
          <WordList words={shown} tiles={game.tiles} missed={missed} bonus={bonus} theme={id} />
        ) : (
          <p class="nothing">{t.noneFound}</p>
        )}
      </div>
      <p class="fine-print">
        {bonus.length > 0 && t.bonusFound({ count: bonus.length })} {t.pickForMeaning}{' '}
        {game.hints.length > 0 && t.hintsUsed({ count: game.hints.length })}
      </p>
      <div class="sheet-buttons">
        {host.isExtension &&
          mode === 'daily' &&
          dayShown(quartiles.selected.value) === wallClock.today.value && (
            <EnoughButton look="button" />
          )}
        {!isFinished(game) && offers(embed, 'reveal') && (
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
        <ShareButton text={() => withGame(shared())} />
      </div>
      {isAsking && (
        <Confirm
          title={t.giveUpTitle}
          action={t.giveUp}
          onConfirm={quartiles.giveUp}
          onClose={() => setAsking(false)}
        >
          <p>
            {t.giveUpWarning} {streak > 0 && t.giveUpEndsStreak({ streak })}
          </p>
        </Confirm>
      )}
    </Dialog>
  );
}
