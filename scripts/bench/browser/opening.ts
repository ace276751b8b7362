import { setTimeout as pause } from 'node:timers/promises';
import { quantile } from '../measure.ts';
import { type Lab, numbersFrom, type Visit } from './lab.ts';

const RUNS = 31;
/** For the closed page's process to wind down. */
const REST_MS = 150;

/** A page draws nothing before its board, so its first contentful paint is the board's. */
const FIRST_PAINT = `new Promise((done) => new PerformanceObserver((list) => {
  const [paint] = list.getEntriesByName('first-contentful-paint');
  if (paint) done([paint.startTime]);
}).observe({ type: 'paint', buffered: true }))`;

type Side = [lab: Lab, page: string];

/** The median times until two pages show their boards, opened by turns in new tabs. */
export async function compareOpenings(sides: [Side, Side], visit: Visit): Promise<number[]> {
  const times: number[][] = [[], []];
  for (let run = -2; run < RUNS; run++) {
    // Each goes first in every other round.
    for (const index of run % 2 ? ([0, 1] as const) : ([1, 0] as const)) {
      const [lab, path] = sides[index];
      const page = await lab.open(path, visit);
      const time = await numbersFrom(page, FIRST_PAINT);
      if (run >= 0) times[index]?.push(...time);
      await page.close();
      await pause(REST_MS);
    }
  }
  return times.map((side) => quantile(side, 0.5));
}
