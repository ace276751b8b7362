import {
  createSolver,
  evaluate,
  type LanguageTag,
  loadWords,
  type Row,
  type SolverOptions,
  type Words,
} from '../../lib/core/index.ts';
import { WORD_LENGTH } from '../../lib/guessing/game.ts';
import { capitals } from '../../lib/words/languages/language.ts';

/** How many guesses the solver takes for each answer. */
export function playEveryAnswer(words: Words, options: SolverOptions): number[] {
  const { bestGuess } = createSolver(words, options);
  return words.answers.map((secret) => {
    const rows: Row[] = [];
    while (rows.at(-1)?.guess !== secret) {
      const guess = bestGuess(rows);
      rows.push({ guess, evaluations: evaluate(secret, guess) });
    }
    return rows.length;
  });
}

export async function printAverages(tag: LanguageTag): Promise<void> {
  const words = await loadWords(WORD_LENGTH, tag);
  const opener = createSolver(words).bestGuess([]);
  console.log(
    `${words.answers.length} secrets, ${words.guesses.length} guesses, opening with ${capitals(opener)}`,
  );
  for (const hard of [false, true]) {
    const counts = playEveryAnswer(words, { hard, opener });
    const average = counts.reduce((sum, count) => sum + count) / counts.length;
    console.log(
      `${hard ? 'Hard' : 'Normal'} mode: ${average.toFixed(3)} guesses on average, at most ${Math.max(...counts)}`,
    );
  }
}
