import { define } from '../../components/elements/base.ts';
import { defineElements } from '../../components/elements/define.ts';
import type { QuartilesDetails, WordleDetails } from '../../lib/widget/events.ts';
import type { GameEventMap } from '../widget/game-element.ts';
import { QuartilesGameElement } from '../widget/quartiles-game.ts';
import { WordleGameElement } from '../widget/wordle-game.ts';

export type {
  ErrorDetail,
  GuessDetail,
  QuartilesEndDetail,
  ReadyDetail,
  WordDetail,
  WordleEndDetail,
} from '../../lib/widget/events.ts';
export type { Control } from '../../lib/widget/options.ts';
export { QuartilesGameElement, WordleGameElement };
export type WordleGameEventMap = GameEventMap<WordleDetails>;
export type QuartilesGameEventMap = GameEventMap<QuartilesDetails>;

declare global {
  interface HTMLElementTagNameMap {
    'wordle-game': WordleGameElement;
    'quartiles-game': QuartilesGameElement;
  }
}

defineElements();
define('wordle-game', WordleGameElement);
define('quartiles-game', QuartilesGameElement);
