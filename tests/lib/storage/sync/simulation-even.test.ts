import { expect, test } from 'vitest';
import { HISTORIES, simulate } from '../../../support/simulation.ts';

test(`in the even ones of ${HISTORIES} histories nothing is lost or counted twice, and all devices agree`, {
  timeout: 0,
}, async () => {
  for (let seed = 2; seed <= HISTORIES; seed += 2) expect(await simulate(seed)).toEqual([]);
});
