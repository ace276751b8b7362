import { reflect } from '../../components/elements/base.ts';
import type { LanguageTag } from '../../lib/words/languages/tags.ts';
import { GameElement } from './game-element.ts';

/**
 * What `<wordle-game>` and `<quad-game>` have in common.
 *
 * @attr {'en' | 'es' | 'fr' | 'de' | 'pt' | 'it' | 'nl'} language - The language of the words and of the text.
 * @cssprop --tile-bg-correct - The colour of a letter in its place.
 * @cssprop --tile-bg-present - The colour of a letter that is elsewhere in the word.
 * @cssprop --tile-bg-absent - The colour of a letter that is not in the word.
 * @cssprop --tile-text-correct - Its text. Black or white by default, for contrast.
 * @cssprop --tile-text-present - Its text. Black or white by default, for contrast.
 * @cssprop --tile-text-absent - Its text. Black or white by default, for contrast.
 * @csspart correct - A tile, or a key of Wordle, whose letter is in its place.
 * @csspart present - A tile, or a key of Wordle, whose letter is elsewhere in the word.
 * @csspart absent - A tile, or a key of Wordle, whose letter is not in the word.
 * @csspart keyboard - The strip of letters.
 * @csspart key - Each key of the strip.
 */
export class GuessingGameElement<Details> extends GameElement<Details> {
  /** The language of the words and of the text. */
  get language(): string | null {
    return this.getAttribute('language');
  }

  set language(value: LanguageTag | null) {
    reflect(this, 'language', value);
  }
}
