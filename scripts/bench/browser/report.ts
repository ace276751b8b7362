export function report(
  what: string,
  figure: number,
  budget: number,
  unit: string,
  beside = '',
): void {
  const shown = `${Number(figure.toFixed(2))}${unit} of ${budget}${unit}`;
  console.log(
    `${figure <= budget ? 'holds ' : 'MISSES'}  ${what.padEnd(64)}${shown.padEnd(20)}${beside}`,
  );
}

export function reportRatio(
  what: string,
  [ours = 0, baseline = 0]: number[],
  budget: number,
): void {
  const beside = `${ours.toFixed(0)} ms against ${baseline.toFixed(0)} ms`;
  report(what, ours / baseline, budget, '×', beside);
}
