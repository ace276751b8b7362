import { inEnglish } from '../../../messages/messages.ts';
import type { AppModel } from '../../../models/app.ts';
import { runInSlices } from '../../../models/slices.ts';
import type { Steps } from '../../../steps.ts';
import { judge } from '../rules/fairness.ts';
import { searchCuts, searchPuzzle } from '../rules/generate.ts';
import { type Lexicon, loadCodedLexicon, unpackLexicon } from '../rules/lexicon.ts';
import type { OwnBoard } from '../rules/own-board.ts';
import type { Puzzle } from '../rules/puzzle.ts';
import { flawText } from '../wording.ts';

/** A site's own board, or a new one with none of the recent Quartiles. */
export type Wanted = OwnBoard | { seed: number; recent: string[] | undefined };

function* ownPuzzle({ words, tiles, title }: OwnBoard, lexicon: Lexicon): Steps<Puzzle> {
  const { puzzle, flaws } = tiles ? judge(tiles, lexicon) : yield* searchCuts(words, lexicon);
  // For the site's owner. The board can be played all the same.
  if (flaws.length > 0)
    console.warn(
      '<quartiles-game>: this board is not quite fair.',
      ...flaws.map((flaw) => flawText(inEnglish, flaw)),
    );
  return { ...puzzle, ...(title && { title }) };
}

/** Makes a board a slice at a time, since a search for fair cuts can take a second. */
export async function makePuzzle(
  { clock, loader }: AppModel,
  wanted: Wanted,
  until: AbortSignal,
): Promise<Puzzle> {
  const coded = await loader.load(loadCodedLexicon);
  function* make(): Steps<Puzzle> {
    const lexicon = yield* unpackLexicon(coded);
    return yield* 'seed' in wanted
      ? searchPuzzle(wanted.seed, lexicon, new Set(wanted.recent))
      : ownPuzzle(wanted, lexicon);
  }
  return runInSlices(clock, make(), until);
}
