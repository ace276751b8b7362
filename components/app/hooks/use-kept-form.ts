import type { RefObject, TargetedEvent } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { formDraftOf } from '../../../lib/models/form-draft.ts';
import { useApp } from '../context.ts';

type FormProps = {
  ref: RefObject<HTMLFormElement | null>;
  onInput(event: TargetedEvent<HTMLFormElement>): void;
};

/** The props of a form whose named fields come back as they were left. */
export function useKeptForm(name: string): FormProps {
  const { recordStore } = useApp();
  const draft = useMemo(() => formDraftOf(recordStore, name), [recordStore, name]);
  const ref = useRef<HTMLFormElement>(null);

  useLayoutEffect(() => {
    for (const [fieldName, value] of Object.entries(draft.current.peek())) {
      const field = ref.current?.elements.namedItem(fieldName);
      if (field instanceof HTMLInputElement && field.type === 'checkbox') field.checked = true;
      else if (field) Object.assign(field, { value });
    }
  }, [draft]);

  return {
    ref,
    onInput({ currentTarget }) {
      const fields = [...new FormData(currentTarget)].map(([key, value]) => [key, String(value)]);
      draft.set(Object.fromEntries(fields));
    },
  };
}
