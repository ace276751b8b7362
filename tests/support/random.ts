import { hash } from '../../lib/random/hash.ts';

export function seededRandom(seed) {
  let count = 0;
  return () => hash(`${seed}:${count++}`) / 2 ** 32;
}
