// Shares no code with the solver: it tries all 123,520 sequences of tiles, and prunes none.

const BUCKETS = 2 ** 24;

const digest = (text) =>
  [...text].reduce((sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) | 0, 0);

export function createChecker({ words, common, offensive, offensiveTiles }) {
  const [known, banned] = [new Set(words), new Set(offensive)];
  // Only spares building a string for each sequence: a hit is then looked up properly.
  // One bit a bucket, so that it stays in the processor's cache.
  const mayBeWord = new Int32Array(BUCKETS / 32);
  const placeOf = (sum) => (sum & (BUCKETS - 1)) >>> 5;
  function mark(word) {
    const sum = digest(word);
    mayBeWord[placeOf(sum)] |= 1 << (sum & 31);
  }
  for (const word of [...words, ...offensive]) mark(word);

  function sequences(tiles, extra) {
    for (const word of extra) mark(word);
    const digests = Int32Array.from(tiles, digest);
    const shifts = Int32Array.from(tiles, (tile) => 31 ** tile.length);
    const found = [];
    const places = [0, 0, 0, 0];
    (function walk(sum, used, depth) {
      for (let place = 0; place < tiles.length; place++) {
        if (used & (1 << place)) continue;
        const next = (Math.imul(sum, shifts[place]) + digests[place]) | 0;
        places[depth] = place;
        if (mayBeWord[placeOf(next)] & (1 << (next & 31))) {
          const path = places.slice(0, depth + 1);
          found.push({ word: path.map((at) => tiles[at]).join(''), path });
        }
        if (depth < 3) walk(next, used | (1 << place), depth + 1);
      }
    })(0, 0, 0);
    return found;
  }

  /** A board's words, and the rules of fairness that it breaks. */
  return (tiles, quartiles) => {
    const all = sequences(tiles, quartiles);
    const made = all.filter(({ word }) => known.has(word) || quartiles.includes(word));
    const long = made.filter(({ path }) => path.length === 4);
    const easy = made.filter(({ word, path }) => path.length === 4 || common.has(word));
    const rules = {
      'twenty different tiles':
        new Set(tiles).size === 20 && tiles.every((tile) => /^[a-z]{2,4}$/.test(tile)),
      'five Quartiles': long.length === 5 && long.every(({ word }) => quartiles.includes(word)),
      'every tile used': new Set(long.flatMap(({ path }) => path)).size === 20,
      'one way each': new Set(made.map(({ word }) => word)).size === made.length,
      'Expert on common words':
        easy.reduce((sum, { path }) => sum + [1, 2, 4, 8][path.length - 1], 40) >= 100,
      '20 to 35 words': made.length >= 20 && made.length <= 35,
      'no slur': !all.some(({ word }) => banned.has(word)),
      'no rude tile': !tiles.some((tile) => offensiveTiles.includes(tile)),
    };
    return {
      words: [...new Set(made.map(({ word }) => word))].sort(),
      broken: Object.keys(rules).filter((rule) => !rules[rule]),
    };
  };
}
