import type { Evaluation } from '../../lib/tiles.ts';
import {
  adoptEarlyProperties,
  BaseElement,
  evaluationFrom,
  observeText,
  reflect,
  styler,
  textOf,
} from './base.ts';
import css from './wordle-tile.css?inline';

/** What a tile shows. `filled` is a letter that has no evaluation. */
export type TileLook = Evaluation | 'current' | 'empty' | 'filled';

export function lookOf(letter: string, state: string | undefined): TileLook {
  if (letter) return evaluationFrom(state) ?? 'filled';
  return state === 'current' ? 'current' : 'empty';
}

const style = styler(css);

/**
 * One letter and its state.
 *
 * @tag wordle-tile
 */
export class WordleTile extends BaseElement {
  static observedAttributes = ['state'];

  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #face = this.#root.appendChild(document.createElement('span'));
  // Emulated DOMs have no attachInternals.
  readonly #states: CustomStateSet | undefined = this.attachInternals?.().states;

  constructor() {
    super();
    // On a Turkish page, an upper-cased i would otherwise gain a dot.
    this.#face.lang = 'en';
    observeText(this, () => this.#render());
  }

  get letter(): string {
    return [...textOf(this)][0] ?? '';
  }

  set letter(value: string | null) {
    this.textContent = value;
    this.#render();
  }

  /** The state that was asked for, in lower case, whether or not it is in effect. */
  get state(): string {
    return this.getAttribute('state')?.trim().toLowerCase() ?? '';
  }

  set state(value: string | null) {
    reflect(this, 'state', value);
  }

  connectedCallback(): void {
    adoptEarlyProperties(this, ['letter', 'state']);
    style(this.#root);
    this.setAttribute('translate', 'no');
    this.#render();
  }

  attributeChangedCallback(): void {
    this.#render();
  }

  #render(): void {
    const { letter } = this;
    this.#face.textContent = letter;
    this.#states?.clear();
    this.#states?.add(lookOf(letter, this.state));
  }
}
