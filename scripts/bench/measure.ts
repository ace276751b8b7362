export function timed<T>(work: () => T): [result: T, milliseconds: number] {
  const start = performance.now();
  const result = work();
  return [result, performance.now() - start];
}

/** Times the work on each input, and prints the spread. */
export function measure<T, R>(name: string, inputs: readonly T[], work: (input: T) => R): R[] {
  const runs = inputs.map((input) => timed(() => work(input)));
  const times = runs.map(([, time]) => time).sort((a, b) => a - b);
  const at = (share: number): string =>
    (times[Math.ceil(share * times.length) - 1] ?? 0).toFixed(2);
  console.log(
    `${name}: median ${at(0.5)} ms, p99 ${at(0.99)} ms, worst ${at(1)} ms (${times.length} runs)`,
  );
  return runs.map(([result]) => result);
}
