import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useMessages } from '../ui/use-messages.ts';

export type CopyProps = { copy(text: string): Promise<void>; onCopy(): void };

type Props = CopyProps & {
  class: string;
  label: string;
  action: string;
  rows: number;
  text: string;
  /** Why there is no text. */
  placeholder: string;
  children?: ComponentChildren;
};

/** Text to take away, with a button that copies it. */
export function CopyField({
  label,
  action,
  rows,
  text,
  placeholder,
  copy,
  onCopy,
  ...props
}: Props): VNode {
  const t = useMessages('embedPage');
  const field = useRef<HTMLTextAreaElement>(null);
  const [last, setLast] = useState({ text: '', report: '' });

  function onClick(): void {
    onCopy();
    copy(text).then(
      () => setLast({ text, report: t.copied }),
      () => {
        field.current?.select();
        setLast({ text, report: t.copyRefused });
      },
    );
  }

  return (
    <div class={`form copy-field ${props.class}`}>
      <label>
        {label}
        <textarea
          ref={field}
          readOnly
          placeholder={placeholder}
          rows={rows}
          spellcheck={false}
          translate={false}
          value={text}
          onCopy={onCopy}
        />
      </label>
      <div>
        <button type="button" class="button" disabled={!text} onClick={onClick}>
          {action}
        </button>
        {props.children}
        <span role="status">{last.text === text && last.report}</span>
      </div>
    </div>
  );
}
