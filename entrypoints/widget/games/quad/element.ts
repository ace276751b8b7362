import { observedAttributesOf } from '../../../../lib/embed/attributes.ts';
import { quad } from '../../../../lib/games/quad/index.ts';
import type { QuadDetails } from '../../../../lib/games/quad/rules/events.ts';
import { GuessingGameElement } from '../../guessing-element.ts';
import { inCallOrder } from '../../in-call-order.ts';

const loadResolver = inCallOrder(async () => (await import('./options.ts')).resolveQuadOptions);

/**
 * A game of Quad: four words at once, in nine guesses.
 *
 * @tag quad-game
 * @attr {string} words - Your own four words of five letters.
 * @fires {CustomEvent<QuadGuessDetail>} guess - A guess was accepted.
 * @fires {CustomEvent<QuadEndDetail>} end - All four words were guessed, or the rows ran out.
 */
export class QuadGameElement extends GuessingGameElement<QuadDetails> {
  static observedAttributes = observedAttributesOf(quad);

  constructor() {
    super(quad, loadResolver);
  }
}
