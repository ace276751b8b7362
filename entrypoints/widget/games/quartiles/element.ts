import { observedAttributesOf } from '../../../../lib/embed/attributes.ts';
import { quartiles } from '../../../../lib/games/quartiles/index.ts';
import type { QuartilesDetails } from '../../../../lib/games/quartiles/rules/events.ts';
import { GameElement } from '../../game-element.ts';
import { inCallOrder } from '../../in-call-order.ts';

const loadResolver = inCallOrder(
  async () => (await import('./options.ts')).resolveQuartilesOptions,
);

/**
 * A game of Quartiles.
 *
 * @tag quartiles-game
 * @attr {string} words - Your own five words of 8 to 16 letters, or a board code or link.
 * @fires {CustomEvent<WordDetail>} word - A new word was found.
 * @fires {CustomEvent<QuartilesEndDetail>} end - Every word was found, or the player gave up.
 * @cssprop --tilebreak-highlight - The colour of picked tiles, found Quartiles and the score bar.
 * @csspart picked - A tile of the board that is in the tray.
 * @csspart locked - A tile of a found Quartile, pinned at the top.
 * @csspart tray - The word being made.
 */
export class QuartilesGameElement extends GameElement<QuartilesDetails> {
  static observedAttributes = observedAttributesOf(quartiles);

  constructor() {
    super(quartiles, loadResolver);
  }
}
