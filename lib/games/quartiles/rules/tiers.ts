import { hasCodedWord } from '../../../words/front-coding.ts';
import { type Puzzle, quartilesOf } from './puzzle.ts';

/** A board's bonus words. Its Quartiles are never among them, whoever chose them. */
export function bonusWords(
  { tiles, words }: Puzzle,
  isFamiliar: (word: string) => boolean,
): string[] {
  const quartiles = quartilesOf(tiles);
  return words.filter((word) => !quartiles.includes(word) && !isFamiliar(word));
}

/** Finds the bonus words of any board, without the rest of the lexicon. */
export async function loadBonusFinder(): Promise<(puzzle: Puzzle) => string[]> {
  const { default: familiar } = await import('../../../../data/familiar.json');
  const known = new Map<string, boolean>();
  return (puzzle) =>
    bonusWords(puzzle, (word) => {
      // A look-up decodes a few thousand words, and a board is graded again at each move.
      const isFamiliar = known.get(word) ?? hasCodedWord(familiar, word);
      known.set(word, isFamiliar);
      return isFamiliar;
    });
}
