import { ArrowDownAZ, Delete, Lightbulb, Lock, LockOpen, Shuffle, Volume2, VolumeX } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { offers } from '../../../lib/embed/config.ts';
import type { Playing } from '../../../lib/games/quartiles/model/play.ts';
import {
  countsOf,
  isDecided,
  isFinished,
  isOver,
} from '../../../lib/games/quartiles/rules/game.ts';
import { useApp } from '../../app/context.ts';
import { useFlag } from '../../app/hooks/use-records.ts';
import { Icon, IconButton } from '../../ui/Icon.tsx';
import { useMessages } from '../../ui/use-messages.ts';
import { FoundWords } from './FoundWords.tsx';
import { HintsDialog } from './HintsDialog.tsx';
import { NewBoardButton } from './NewBoardButton.tsx';
import { Result } from './Result.tsx';
import { WordsDialog } from './WordsDialog.tsx';

const DIALOGS = {
  words: WordsDialog,
  hints: HintsDialog,
};

function Actions({ quartiles, game }: Playing): VNode {
  const t = useMessages('quartilesBoard');
  const isOpen = !isOver(game);
  return (
    <div class="actions" part="actions">
      {isOpen ? (
        <>
          <button type="button" class="button" onClick={quartiles.clear}>
            {t.clear}
          </button>
          <button type="button" class="button" aria-label={t.erase} onClick={quartiles.erase}>
            <Icon shape={Delete} />
          </button>
        </>
      ) : (
        quartiles.slot.value === 'unlimited' && (
          <NewBoardButton quartiles={quartiles} look="button" />
        )
      )}
      {isDecided(game) && <Result quartiles={quartiles} game={game} />}
      {isOpen && (
        <button type="button" class="button primary" onClick={quartiles.submit}>
          {t.submit}
        </button>
      )}
    </div>
  );
}

export function Controls({ quartiles, game }: Playing): VNode {
  const t = useMessages('quartilesBoard');
  const { embed } = useApp();
  const [isMuted, setMuted] = useFlag('muted');
  const [dialog, setDialog] = useState<keyof typeof DIALOGS>();
  const View = dialog && DIALOGS[dialog];
  const isLocking = quartiles.isLocking.current.value;
  const isFixed = isOver(game) || quartiles.arrangement.value.loose.length === 0;
  return (
    <>
      <div class="tools">
        <IconButton
          shape={Shuffle}
          label={t.shuffle}
          disabled={isFixed}
          onClick={quartiles.shuffle}
        />
        <IconButton
          shape={ArrowDownAZ}
          label={t.sort}
          disabled={isFixed}
          onClick={quartiles.sort}
        />
        <IconButton
          shape={isLocking ? Lock : LockOpen}
          label={t.lock}
          aria-pressed={isLocking}
          onClick={() => quartiles.isLocking.set(!isLocking)}
        />
        {offers(embed, 'hints') && (
          <IconButton
            shape={Lightbulb}
            label={t.hints}
            disabled={isFinished(game)}
            onClick={() => setDialog('hints')}
          />
        )}
        <IconButton
          shape={isMuted ? VolumeX : Volume2}
          label={t.mute}
          aria-pressed={isMuted}
          onClick={() => setMuted(!isMuted)}
        />
        <button type="button" class="button" onClick={() => setDialog('words')}>
          {t.words(countsOf(game))}
        </button>
      </div>
      <Actions quartiles={quartiles} game={game} />
      <FoundWords quartiles={quartiles} game={game} />
      {View && <View quartiles={quartiles} game={game} onClose={() => setDialog(undefined)} />}
    </>
  );
}
