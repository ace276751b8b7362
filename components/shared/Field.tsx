import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import './form.css';

type FieldProps = {
  label: string;
  value: string;
  problem: string | undefined;
  onInput(value: string): void;
};

export function Field({ label, value, problem, onInput }: FieldProps): VNode {
  const id = useId();
  return (
    <div>
      <label class="inline">
        {label}
        <input
          value={value}
          autocomplete="off"
          autocapitalize="off"
          aria-invalid={!!problem}
          aria-describedby={id}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </label>
      <p id={id} class="problem" aria-live="polite">
        {problem}
      </p>
    </div>
  );
}
