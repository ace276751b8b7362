import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import './form.css';

type FieldProps = {
  label: string;
  value: string;
  problem: string | undefined;
  autofocus?: boolean;
  onInput(value: string): void;
};

export function Field({ label, value, problem, autofocus, onInput }: FieldProps): VNode {
  const id = useId();
  return (
    <div>
      <label class="inline">
        {label}
        <input
          value={value}
          autofocus={autofocus}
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
