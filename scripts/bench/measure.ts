export function timed<T>(work: () => T): [result: T, milliseconds: number] {
  const start = performance.now();
  const result = work();
  return [result, performance.now() - start];
}

export const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? 0;

/** Times the work on each input, and prints the spread. */
export function measure<T, R>(name: string, inputs: readonly T[], work: (input: T) => R): R[] {
  const runs = inputs.map((input) => timed(() => work(input)));
  const times = runs.map(([, time]) => time);
  const at = (share: number): string => quantile(times, share).toFixed(2);
  console.log(
    `${name}: median ${at(0.5)} ms, p99 ${at(0.99)} ms, worst ${at(1)} ms (${times.length} runs)`,
  );
  return runs.map(([result]) => result);
}

/** The milliseconds that this process spends on some work, which other processes do not add to. */
export function cpuTime(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

const WARM_UP = 5;
const TRIES = 3;

/**
 * Each contender's CPU time for each input. They take turns, so that a busy spell slows them alike.
 * A worst time is the best of three tries, so that it tells of the input and not of the machine.
 */
export function race<T>(contenders: ((input: T) => unknown)[], inputs: readonly T[]): number[][] {
  const round = (input: T): number[] => contenders.map((work) => cpuTime(() => work(input)));
  for (const input of inputs.slice(0, WARM_UP)) round(input);
  const runs = inputs.map((input) => ({ input, rounds: [round(input)] }));
  const timesOf = (contender: number): number[] =>
    runs.map(({ rounds }) => Math.min(...rounds.map((times) => times[contender] ?? Infinity)));

  for (;;) {
    const times = contenders.map((_, contender) => timesOf(contender));
    const doubtful = times
      .map((own) => runs[own.indexOf(Math.max(...own))])
      .find((run) => run && run.rounds.length < TRIES);
    if (!doubtful) return times;
    doubtful.rounds.push(round(doubtful.input));
  }
}
