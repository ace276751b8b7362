import type { VNode } from 'preact';
import './Segments.css';

type Props<T> = {
  label: string;
  options: readonly (readonly [value: T, name: string])[];
  value: T | undefined;
  onChange(value: T): void;
};

/** Options in the order of these values, each with its name from a catalog. */
export const optionsOf = <const T extends string>(
  values: readonly T[],
  names: NoInfer<Record<T, string>>,
): [T, string][] => values.map((value) => [value, names[value]]);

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
