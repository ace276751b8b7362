/** How many words have a letter at all, and how many have it in each place. */
type Tally = { anywhere: number; places: number[] };

function tallyLetters(words: readonly string[]): Map<number, Tally> {
  const tallies = new Map<number, Tally>();
  for (const word of words) {
    for (let at = 0; at < word.length; at++) {
      const code = word.charCodeAt(at);
      const tally = tallies.get(code) ?? { anywhere: 0, places: Array(word.length).fill(0) };
      tallies.set(code, tally);
      tally.places[at] = (tally.places[at] ?? 0) + 1;
      if (!isRepeat(word, at)) tally.anywhere++;
    }
  }
  return tallies;
}

function isRepeat(word: string, at: number): boolean {
  for (let earlier = 0; earlier < at; earlier++)
    if (word.charCodeAt(earlier) === word.charCodeAt(at)) return true;
  return false;
}

/**
 * A rough rating of each guess, which takes no pass over the candidates: the pairs of them that a
 * tile would give the same colour, added up over its tiles. Lower is better.
 */
export function rateByLetters(candidates: readonly string[], guesses: readonly string[]): number[] {
  const tallies = tallyLetters(candidates);
  return guesses.map((guess) => {
    let pairs = 0;
    for (let at = 0; at < guess.length; at++) {
      const tally = tallies.get(guess.charCodeAt(at));
      const correct = tally?.places[at] ?? 0;
      // A second copy of a letter is seldom present.
      const present = !tally || isRepeat(guess, at) ? 0 : tally.anywhere - correct;
      const absent = candidates.length - correct - present;
      pairs += correct * correct + present * present + absent * absent;
    }
    return pairs;
  });
}
