import { WordleRow } from './wordle-row.ts';
import { WordleTile } from './wordle-tile.ts';

declare global {
  interface HTMLElementTagNameMap {
    'wordle-tile': WordleTile;
    'wordle-row': WordleRow;
  }
}

/** Registers both elements. Calling it again is harmless. */
export function defineElements(): void {
  if (!customElements.get('wordle-tile')) customElements.define('wordle-tile', WordleTile);
  if (!customElements.get('wordle-row')) customElements.define('wordle-row', WordleRow);
}
