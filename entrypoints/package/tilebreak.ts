import { define } from '../../components/elements/base.ts';
import { defineElements } from '../../components/elements/define.ts';
import type { QuadDetails } from '../../lib/games/quad/rules/events.ts';
import type { QuartilesDetails } from '../../lib/games/quartiles/rules/events.ts';
import type { WordleDetails } from '../../lib/games/wordle/rules/events.ts';
import type { GameEventMap } from '../widget/game-element.ts';
import { QuadGameElement } from '../widget/games/quad/element.ts';
import { QuartilesGameElement } from '../widget/games/quartiles/element.ts';
import { WordleGameElement } from '../widget/games/wordle/element.ts';

export type { ErrorDetail, ReadyDetail } from '../../lib/embed/events.ts';
export type { Control } from '../../lib/embed/options.ts';
export type { QuadEndDetail, QuadGuessDetail } from '../../lib/games/quad/rules/events.ts';
export type { QuartilesEndDetail, WordDetail } from '../../lib/games/quartiles/rules/events.ts';
export type { GuessDetail, WordleEndDetail } from '../../lib/games/wordle/rules/events.ts';
export type { QuadGameProps, QuartilesGameProps, WordleGameProps } from './props.ts';
export { QuadGameElement, QuartilesGameElement, WordleGameElement };
export type QuadGameEventMap = GameEventMap<QuadDetails>;
export type WordleGameEventMap = GameEventMap<WordleDetails>;
export type QuartilesGameEventMap = GameEventMap<QuartilesDetails>;

declare global {
  interface HTMLElementTagNameMap {
    'wordle-game': WordleGameElement;
    'quartiles-game': QuartilesGameElement;
    'quad-game': QuadGameElement;
  }
}

defineElements();
define('wordle-game', WordleGameElement);
define('quartiles-game', QuartilesGameElement);
define('quad-game', QuadGameElement);
