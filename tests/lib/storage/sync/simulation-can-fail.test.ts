import { expect, test, vi } from 'vitest';
import { HISTORIES, simulate } from '../../../support/simulation.ts';

vi.mock('../../../../lib/storage/player-records.ts', async (importOriginal) => {
  const real = await importOriginal();
  const { isSame } = await import('../../../../lib/storage/canonical.ts');
  function lastWriteWins(registry, ours, theirs) {
    const newer = Object.entries(real.playerDataIn(registry, theirs)).filter(
      ([key, value]) => !isSame(ours[key], value),
    );
    return { ...ours, ...Object.fromEntries(newer) };
  }
  return { ...real, mergeRecords: lastWriteWins };
});

test('with last-write-wins for a merge, the simulation reports losses', {
  timeout: 0,
}, async () => {
  const histories = HISTORIES / 10;
  let withLosses = 0;
  for (let seed = 1; seed <= histories; seed++) {
    if ((await simulate(seed)).some((problem) => problem.includes('lost'))) withLosses++;
  }
  console.log(`Last-write-wins lost a result in ${withLosses} of ${histories} histories.`);
  expect(withLosses).toBeGreaterThan(histories / 2);
});
