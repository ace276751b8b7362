import { unlimitedState } from '../games/wordle/records/games.ts';
import type { Records } from './store.ts';

/** The record that drops the game waiting for Undo, if there is one, so that it never counts as a loss. */
export function droppingLeftGame(records: Records): Records {
  const table = unlimitedState.read(records);
  return table?.left ? unlimitedState.entry({ round: table.round, decks: table.decks }) : {};
}
