import { define } from './base.ts';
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
  define('wordle-tile', WordleTile);
  define('wordle-row', WordleRow);
}
