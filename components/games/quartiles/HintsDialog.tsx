import type { VNode } from 'preact';
import type { Playing } from '../../../lib/games/quartiles/model/play.ts';
import { AIMS, cluesFor, nextHint } from '../../../lib/games/quartiles/rules/hints.ts';
import { isExtraFourTile, requiredWords } from '../../../lib/games/quartiles/rules/puzzle.ts';
import { onSingleClick } from '../../ui/controls.tsx';
import { Dialog, type DialogProps } from '../../ui/Dialog.tsx';
import { useMessages } from '../../ui/use-messages.ts';
import { ClueText } from './ClueText.tsx';
import { HintMeaning } from './HintMeaning.tsx';
import './dialogs.css';

export function HintsDialog({ quartiles, game, onClose }: Playing & DialogProps): VNode {
  const t = useMessages('quartilesWord');
  const { aims } = useMessages('quartilesStatus');
  const hasExtras = requiredWords(game).some((word) => isExtraFourTile(word, game.tiles));
  return (
    <Dialog title={t.hintsTitle} onClose={onClose}>
      <p>{t.hintSteps}</p>
      <div class="clues" aria-live="polite">
        {AIMS.flatMap((aim) =>
          cluesFor(game, aim).map((clue) => (
            <p>
              <ClueText aim={aim} clue={clue} game={game} />
              {clue.hasMeaning && (
                <HintMeaning word={clue.word} theme={quartiles.selected.value.id} />
              )}
            </p>
          )),
        )}
      </div>
      <p class="fine-print">{t.hintsAreTold({ count: game.hints.length })}</p>
      <div class="sheet-buttons">
        {AIMS.map((aim) => (
          <button
            key={aim}
            type="button"
            class="button"
            disabled={!nextHint(game, aim)}
            onClick={onSingleClick(() => quartiles.hint(aim))}
          >
            {aim === 'shorter' && hasExtras ? aims.other : aims[aim]}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
