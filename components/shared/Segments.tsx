import type { VNode } from 'preact';
import './Segments.css';

type Props<T> = {
  label: string;
  options: readonly (readonly [value: T, name: string])[];
  value: T | undefined;
  onChange(value: T): void;
};

export function Segments<T>({ label, options, value, onChange }: Props<T>): VNode {
  return (
    <fieldset class="segments" aria-label={label}>
      {options.map(([option, name]) => (
        <button
          key={name}
          type="button"
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}
