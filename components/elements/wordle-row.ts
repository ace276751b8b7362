import {
  adoptEarlyProperties,
  BaseElement,
  evaluationFrom,
  observeText,
  reflect,
  styler,
  textOf,
} from './base.ts';
import css from './wordle-row.css?inline';
import { lookOf } from './wordle-tile.ts';

type Cell = { letter: string; state?: string | undefined };

const DEFAULT_LENGTH = 5;
const MAX_LENGTH = 64;
const DEFAULT_TILE = 'wordle-tile';
const CUSTOM_NAME = /^[a-z][\w.\u00c0-\uffff]*-[-\w.\u00c0-\uffff]*$/;

const style = styler(css);

/**
 * A row of tiles: a word being typed, an evaluated guess, or blanks.
 *
 * @tag wordle-row
 * @attr {string} labels - What a screen reader says for correct, present and absent, apart by commas.
 * @csspart tile - Each tile. It also has a part named for its state.
 */
export class WordleRow extends BaseElement {
  static observedAttributes = ['current', 'evaluations', 'labels', 'length', 'tile-element'];

  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #spoken = this.#root.appendChild(document.createElement('span'));
  readonly #observer = observeText(this, () => this.#scheduleRender());
  #tiles: HTMLElement[] = [];
  #length = DEFAULT_LENGTH;
  #isRenderScheduled = false;

  get guess(): string {
    return textOf(this);
  }

  set guess(value: string | null) {
    this.textContent = value;
    this.#scheduleRender();
  }

  get current(): boolean {
    return this.hasAttribute('current');
  }

  set current(value: boolean) {
    this.toggleAttribute('current', Boolean(value));
  }

  get evaluations(): string[] {
    return this.getAttribute('evaluations')?.toLowerCase().match(/\S+/g) ?? [];
  }

  set evaluations(value: string | readonly string[] | null) {
    // An empty item is kept, or the evaluations after it would shift to other letters.
    const isList = typeof value === 'object' && value !== null;
    reflect(this, 'evaluations', isList ? Array.from(value, (one) => one || '-').join(' ') : value);
  }

  get length(): number {
    return this.#length;
  }

  set length(value: number) {
    if (Number(value) === 0) throw new DOMException('A row needs a tile.', 'IndexSizeError');
    this.setAttribute('length', String(value));
  }

  get tileElementName(): string {
    const name = this.getAttribute('tile-element')?.trim().toLowerCase() ?? '';
    return CUSTOM_NAME.test(name) && name !== this.localName ? name : DEFAULT_TILE;
  }

  set tileElementName(value: string | null) {
    reflect(this, 'tile-element', value);
  }

  connectedCallback(): void {
    adoptEarlyProperties(this, ['guess', 'current', 'evaluations', 'length', 'tileElementName']);
    style(this.#root);
    this.setAttribute('translate', 'no');
    this.#scheduleRender();
  }

  attributeChangedCallback(name: string, _old: string | null, value: string | null): void {
    if (name === 'length') {
      const length = Number.parseInt(value ?? '', 10);
      this.#length = length > 0 && length <= MAX_LENGTH ? length : DEFAULT_LENGTH;
    }
    this.#scheduleRender();
  }

  #scheduleRender(): void {
    if (this.#isRenderScheduled) return;
    this.#isRenderScheduled = true;
    queueMicrotask(() => {
      this.#isRenderScheduled = false;
      this.#observer.takeRecords();
      this.#render();
    });
  }

  #cells(): Cell[] {
    // In capitals, ß would take the room of two letters.
    const letters = [...this.guess.normalize().replaceAll('ß', 'ẞ')];
    const { evaluations, current } = this;
    const cells = Array.from({ length: this.#length }, (_, index) => ({
      letter: letters[index] ?? '',
      state: evaluationFrom(evaluations[index]),
    }));
    if (current) {
      return cells.map(({ letter }, index) =>
        index === letters.length ? { letter, state: 'current' } : { letter },
      );
    }
    const isEvaluated = cells.every(({ letter, state }) => letter && state);
    return isEvaluated ? cells : cells.map(() => ({ letter: '' }));
  }

  /** Tiles are kept where they can be, so that their animations are not restarted. */
  #fitTiles(): void {
    const name = this.tileElementName;
    const keep = this.#tiles[0]?.localName === name ? this.#length : 0;
    for (const tile of this.#tiles.splice(keep)) tile.remove();
    while (this.#tiles.length < this.#length) {
      const tile = document.createElement(name);
      tile.style.setProperty('--tile-index', String(this.#tiles.length));
      tile.setAttribute('aria-hidden', 'true');
      this.#tiles.push(this.#root.insertBefore(tile, this.#spoken));
    }
  }

  #render(): void {
    this.#fitTiles();
    const cells = this.#cells();
    cells.forEach(({ letter, state }, index) => {
      const tile = this.#tiles[index];
      const part = `tile ${lookOf(letter, state)}`;
      if (tile && tile.textContent !== letter) tile.textContent = letter;
      // Even the same value would make the browser work out the tile's style again.
      if (!tile || tile.getAttribute('part') === part) return;
      reflect(tile, 'state', state ?? null);
      tile.setAttribute('part', part);
    });
    const labels = this.getAttribute('labels')?.split(',') ?? [];
    const labelOf = (state: string): string =>
      labels[['correct', 'present', 'absent'].indexOf(state)] ?? state;
    this.#spoken.textContent = cells
      .filter(({ letter }) => letter)
      .map(({ letter, state }) => letter.toUpperCase() + (state ? ` ${labelOf(state)}` : ''))
      .join(', ');
  }
}
