import { expect, test } from 'vitest';
import { HISTORIES, simulate } from '../../support/simulation.ts';

test(`in ${HISTORIES} histories nothing is lost or counted twice, and all devices agree`, {
  timeout: 0,
}, async () => {
  for (let seed = 1; seed <= HISTORIES; seed++) expect(await simulate(seed)).toEqual([]);
});
