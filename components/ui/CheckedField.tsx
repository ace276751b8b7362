import type { VNode } from 'preact';
import { useId } from 'preact/hooks';

type Props = {
  label: string;
  value: string;
  problem: string | undefined;
  onInput(value: string): void;
};

/** A field of the embed page, with its label above it and what is wrong with it below. */
export function CheckedField({ label, value, problem, onInput }: Props): VNode {
  const id = useId();
  return (
    <div>
      <label>
        {label}
        <input
          value={value}
          spellcheck={false}
          aria-invalid={!!problem}
          aria-describedby={id}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </label>
      <p id={id} class="fault" aria-live="polite">
        {problem}
      </p>
    </div>
  );
}
