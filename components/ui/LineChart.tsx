import type { VNode } from 'preact';
import './LineChart.css';

export type ChartLine = { name: string; points: ReadonlyMap<number, number> };

type Props = {
  /** The first is the one in question, and any other is drawn faintly behind it. */
  lines: readonly ChartLine[];
  /** The whole chart in words. */
  label: string;
  /** The better end is at the top. */
  isLowBest: boolean;
  formatX(x: number): string;
};

export function LineChart({ lines, label, isLowBest, formatX }: Props): VNode {
  const [xs, ys] = [
    lines.flatMap(({ points }) => [...points.keys()]),
    lines.flatMap(({ points }) => [...points.values()]),
  ];
  const [first, last] = [Math.min(...xs), Math.max(...xs)];
  const low = Math.floor(Math.min(...ys));
  const high = Math.max(low + 1, Math.ceil(Math.max(...ys)));
  const [top, bottom] = isLowBest ? [low, high] : [high, low];
  const placed = ({ points }: ChartLine): string[] =>
    [...points].map(
      ([x, y]) =>
        `${(100 * (x - first)) / (last - first || 1)} ${(100 * (y - top)) / (bottom - top)}`,
    );
  return (
    <figure class="score-chart" role="img" aria-label={label}>
      <div class="scale">
        <span>{top}</span>
        <span>{bottom}</span>
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {lines.toReversed().map((line) => (
          <g key={line.name}>
            <path d={`M${placed(line).join('L')}`} />
            {line.points.size <= 31 && (
              <path
                class="dots"
                d={placed(line)
                  .map((at) => `M${at}h0.01`)
                  .join('')}
              />
            )}
          </g>
        ))}
      </svg>
      <div class="dates">
        <span>{formatX(first)}</span>
        <span>{formatX(last)}</span>
      </div>
      {lines.length > 1 && (
        <div class="key">
          {lines.map(({ name }) => (
            <i dir="auto">{name}</i>
          ))}
        </div>
      )}
    </figure>
  );
}
