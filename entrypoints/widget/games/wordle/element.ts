import { reflect } from '../../../../components/elements/base.ts';
import { flagText, observedAttributesOf } from '../../../../lib/embed/attributes.ts';
import { wordle } from '../../../../lib/games/wordle/index.ts';
import type { WordleDetails } from '../../../../lib/games/wordle/rules/events.ts';
import { GuessingGameElement } from '../../guessing-element.ts';
import { inCallOrder } from '../../in-call-order.ts';

const loadResolver = inCallOrder(async () => (await import('./options.ts')).resolveWordleOptions);

/**
 * A game of Wordle.
 *
 * @tag wordle-game
 * @attr {string} secret - Your own word of 3 to 12 letters, or a challenge code or link.
 * @attr {string} words - Your own list of secrets, of 3 to 12 letters each.
 * @attr {string} clues - Clues to your own words, as a JSON object by word.
 * @attr {string} days - The weekdays on which Daily has one of your words, such as "mon wed fri".
 * @attr {string} days-off - Dates and spans with no word, such as "2027-02-15/2027-02-19".
 * @attr {boolean} no-repeat - Daily ends with your list, and does not start over.
 * @attr {boolean} hand-in - Players of your list can hand in their days as a code.
 * @attr {string} list-id - Names your list, so that players keep their progress when it is edited.
 * @attr {string} past - The word that each day from the start had, or a hyphen. Your list goes on after these.
 * @attr {number} next-word - The number of the word with which your list goes on.
 * @attr {number} revision - A number that is higher in each newer version of your list.
 * @attr {string} start - The date, as YYYY-MM-DD, on which Daily has the first of your words.
 * @attr {number} length - The word length, from 4 to 8.
 * @attr {boolean} hard-mode - Correct letters must stay in place, and present ones return.
 * @fires {CustomEvent<GuessDetail>} guess - A guess was accepted.
 * @fires {CustomEvent<WordleEndDetail>} end - The secret was guessed, or the rows ran out.
 */
export class WordleGameElement extends GuessingGameElement<WordleDetails> {
  static observedAttributes = observedAttributesOf(wordle);

  constructor() {
    super(wordle, loadResolver);
  }

  /** Your own word, or a challenge code. The property is not reflected. */
  get secret(): string | null {
    return this.rawAttributes.secret ?? null;
  }

  set secret(value: string | null) {
    // Frameworks unset a property by making it empty.
    this.setRawAttribute('secret', value || null);
  }

  /** Clues to your own words, as JSON or an object. The property is not reflected. */
  get clues(): string | null {
    return this.rawAttributes.clues ?? null;
  }

  set clues(value: string | Readonly<Record<string, string>> | null) {
    this.setRawAttribute(
      'clues',
      value && typeof value === 'object' ? JSON.stringify(value) : value || null,
    );
  }

  /** The weekdays on which Daily has one of your words. */
  get days(): string | null {
    return this.getAttribute('days');
  }

  set days(value: string | null) {
    reflect(this, 'days', value);
  }

  /** Dates and spans with no word. */
  get daysOff(): string | null {
    return this.getAttribute('days-off');
  }

  set daysOff(value: string | null) {
    reflect(this, 'days-off', value);
  }

  /** Daily ends with your list. */
  get noRepeat(): boolean {
    return 'no-repeat' in this.rawAttributes;
  }

  set noRepeat(value: boolean) {
    reflect(this, 'no-repeat', flagText(value));
  }

  /** Players of your list can hand in their days as a code. */
  get handIn(): boolean {
    return 'hand-in' in this.rawAttributes;
  }

  set handIn(value: boolean) {
    reflect(this, 'hand-in', flagText(value));
  }

  /** Names your list, so that players keep their progress when it is edited. */
  get listId(): string | null {
    return this.getAttribute('list-id');
  }

  set listId(value: string | null) {
    reflect(this, 'list-id', value);
  }

  /** The word that each day from the start had, or a hyphen. */
  get past(): string | null {
    return this.getAttribute('past');
  }

  set past(value: string | null) {
    reflect(this, 'past', value);
  }

  /** The number of the word with which your list goes on. */
  get nextWord(): number | null {
    return this.rawAttributes['next-word'] ? Number(this.rawAttributes['next-word']) : null;
  }

  set nextWord(value: number | null) {
    reflect(this, 'next-word', value?.toString() ?? null);
  }

  /** A number that is higher in each newer version of your list. */
  get revision(): number | null {
    return this.rawAttributes.revision ? Number(this.rawAttributes.revision) : null;
  }

  set revision(value: number | null) {
    reflect(this, 'revision', value?.toString() ?? null);
  }

  /** The date, as YYYY-MM-DD, on which Daily has the first of your words. */
  get start(): string | null {
    return this.getAttribute('start');
  }

  set start(value: string | null) {
    reflect(this, 'start', value);
  }

  /** Without it, the length is the player's choice. */
  get length(): number | null {
    return this.rawAttributes.length ? Number(this.rawAttributes.length) : null;
  }

  set length(value: number | null) {
    reflect(this, 'length', value?.toString() ?? null);
  }

  /** Without it, hard mode is the player's choice. */
  get hardMode(): boolean {
    return 'hard-mode' in this.rawAttributes;
  }

  set hardMode(value: boolean) {
    reflect(this, 'hard-mode', flagText(value));
  }
}
