import type { VNode } from 'preact';
import './LineChart.css';

const [WIDTH, HEIGHT] = [320, 130];
const PLOT = { left: 54, right: WIDTH - 14, top: 10, bottom: HEIGHT - 22 };

/** With more steps than this, the dots would run together. */
const MOST_DOTTED = 60;

/** Heights are shares of the plot's, from 0 at the bottom to 1. */
type Line = { name: string; heights: number[] };

type Props = {
  title: string;
  /** The chart in words, for a screen reader. */
  description: string;
  solid: Line;
  dashed: Line;
  levels: { label: string; height: number }[];
  /** A label for each step, which may be empty. */
  steps: string[];
};

export function LineChart({ title, description, solid, dashed, levels, steps }: Props): VNode {
  const x = (step: number): number =>
    PLOT.left + (PLOT.right - PLOT.left) * (steps.length > 1 ? step / (steps.length - 1) : 0.5);
  const y = (height: number): number => PLOT.bottom - height * (PLOT.bottom - PLOT.top);
  const radius = steps.length > 12 ? 2 : 3.5;
  const draw = ({ heights }: Line, look: string): VNode => (
    <g class={look}>
      <polyline points={heights.map((height, step) => `${x(step)},${y(height)}`).join(' ')} />
      {steps.length <= MOST_DOTTED &&
        heights.map((height, step) => <circle cx={x(step)} cy={y(height)} r={radius} />)}
    </g>
  );

  return (
    <figure class="line-chart">
      <figcaption>
        <b>{title}</b>
        <span class="solid">{solid.name}</span>
        <span class="dashed">{dashed.name}</span>
      </figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={description}>
        {levels.map(({ label, height }) => (
          <g key={label}>
            <line x1={PLOT.left} x2={PLOT.right} y1={y(height)} y2={y(height)} />
            <text x={PLOT.left - 8} y={y(height) + 3} text-anchor="end">
              {label}
            </text>
          </g>
        ))}
        {steps.map(
          (label, step) =>
            label && (
              <text x={x(step)} y={HEIGHT - 4} text-anchor="middle">
                {label}
              </text>
            ),
        )}
        {draw(dashed, 'dashed')}
        {draw(solid, 'solid')}
      </svg>
    </figure>
  );
}
