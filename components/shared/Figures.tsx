import type { VNode } from 'preact';
import './Figures.css';

export function Figures({ figures }: { figures: Record<string, string | number> }): VNode {
  return (
    <dl class="figures">
      {Object.entries(figures).map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure.toLocaleString()}</dd>
        </div>
      ))}
    </dl>
  );
}
