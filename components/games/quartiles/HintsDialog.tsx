import type { VNode } from 'preact';
import { cluesFor, nextHint } from '../../../lib/games/quartiles/rules/hints.ts';
import { countOf } from '../../../lib/messages/en/grammar.ts';
import { Dialog, type DialogProps } from '../../shared/Dialog.tsx';
import { HintMeaning } from '../../shared/Meaning.tsx';
import { AIMS, ClueText } from './ClueText.tsx';
import type { Playing } from './playing.ts';
import './dialogs.css';

export function HintsDialog({ quartiles, game, onClose }: Playing & DialogProps): VNode {
  return (
    <Dialog title="Hints" onClose={onClose}>
      <p>Each hint is one step: a word’s length, its meaning, then its tiles, all but the last.</p>
      <div class="clues" aria-live="polite">
        {AIMS.flatMap(([aim, name]) =>
          cluesFor(game, aim).map((clue) => (
            <p>
              {name}: <ClueText clue={clue} />
              {clue.hasMeaning && (
                <i class="clue">
                  <HintMeaning word={clue.word} />
                </i>
              )}
            </p>
          )),
        )}
      </div>
      <p class="fine-print">{countOf(game.hints.length, 'hint')} used. Your result will say so.</p>
      <div class="sheet-buttons">
        {AIMS.map(([aim, name]) => (
          <button
            key={aim}
            type="button"
            class="button"
            disabled={!nextHint(game, aim)}
            onClick={() => quartiles.hint(aim)}
          >
            {name}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
