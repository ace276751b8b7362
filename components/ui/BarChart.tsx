import type { VNode } from 'preact';
import './BarChart.css';

export type Bar = { label: string; count: number; spoken: string; isCurrent: boolean };

export function BarChart({ bars }: { bars: Bar[] }): VNode {
  const most = Math.max(1, ...bars.map((bar) => bar.count));
  return (
    <ol class="bar-chart">
      {bars.map(({ label, count, spoken, isCurrent }) => (
        <li key={label}>
          <span class="spoken">{spoken}</span>
          <span aria-hidden="true">{label}</span>
          <span
            aria-hidden="true"
            class={`bar ${isCurrent ? 'current' : ''} ${count ? '' : 'none'}`}
            style={{ '--share': count / most }}
          >
            {count}
          </span>
        </li>
      ))}
    </ol>
  );
}
