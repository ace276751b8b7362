import type { VNode } from 'preact';
import { useLocale } from './use-messages.ts';
import './Figures.css';

export function Figures({ figures }: { figures: Record<string, string | number> }): VNode {
  const locale = useLocale();
  return (
    <dl class="figures">
      {Object.entries(figures).map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure.toLocaleString(locale)}</dd>
        </div>
      ))}
    </dl>
  );
}
