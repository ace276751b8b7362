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
