import type { Row } from './evaluate.ts';

/** What a board's rows have shown. Places count from 0. */
export type Knowledge = {
  placed: { letter: string; place: number }[];
  /** Letters with a copy whose place is not known, and the open places where it is not. */
  unplaced: { letter: string; isAnother: boolean; notAt: number[] }[];
  /** Letters that are in place, and that the word has no other copy of. */
  exhausted: string[];
  absent: string[];
};

export function knowledgeOf(rows: readonly Row[]): Knowledge {
  const marks = rows.map(({ guess, evaluations }) =>
    evaluations.map((state, place) => ({ letter: guess.charAt(place), place, state })),
  );
  const all = marks.flat();
  const inPlace = new Map(
    all.flatMap((one) => (one.state === 'correct' ? [[one.place, one.letter]] : [])),
  );
  const placed = [...inPlace]
    .sort(([a], [b]) => a - b)
    .map(([place, letter]) => ({ letter, place }));
  const known: Knowledge = { placed, unplaced: [], exhausted: [], absent: [] };

  for (const letter of [...new Set(all.map((one) => one.letter))].sort()) {
    const own = all.filter((one) => one.letter === letter);
    const copies = Math.max(
      ...marks.map(
        (row) => row.filter((one) => one.letter === letter && one.state !== 'absent').length,
      ),
    );
    const copiesPlaced = placed.filter((one) => one.letter === letter).length;
    const tried = new Set(own.map(({ place }) => place).filter((place) => !inPlace.has(place)));
    if (copies === 0) known.absent.push(letter);
    else if (copies > copiesPlaced)
      known.unplaced.push({
        letter,
        isAnother: copiesPlaced > 0,
        notAt: [...tried].sort((a, b) => a - b),
      });
    else if (own.some(({ state }) => state === 'absent')) known.exhausted.push(letter);
  }
  return known;
}
