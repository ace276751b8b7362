import { defineElements } from '../../components/elements/define.ts';

export { WordleRow } from '../../components/elements/wordle-row.ts';
export { WordleTile } from '../../components/elements/wordle-tile.ts';
export { defineElements };

defineElements();
