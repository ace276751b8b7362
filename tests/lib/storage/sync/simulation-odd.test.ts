import { expect, test } from 'vitest';
import { HISTORIES, simulate } from '../../../support/simulation.ts';

// The even seeds have a file of their own, so that they run on a second core.
test(`in the odd ones of ${HISTORIES} histories nothing is lost or counted twice, and all devices agree`, {
  timeout: 0,
}, async () => {
  for (let seed = 1; seed <= HISTORIES; seed += 2) expect(await simulate(seed)).toEqual([]);
});
