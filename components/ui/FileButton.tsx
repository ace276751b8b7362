import type { TargetedEvent, VNode } from 'preact';
import './FileButton.css';
/** Unlike `Blob.text`, a `FileReader` honours a byte-order mark, as Notepad writes for UTF-16. */
export function readText(file: Blob): Promise<string> {
  const reader = new FileReader();
  reader.readAsText(file);
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
  });
}

type Props = { label: string; accept?: string; isPrimary?: boolean; onChoose(file: File): void };

export function FileButton({ label, accept, isPrimary, onChoose }: Props): VNode {
  function onChange({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void {
    const file = input.files?.[0];
    if (file) onChoose(file);
    // So that choosing the same file again counts as a change.
    input.value = '';
  }

  return (
    <label class={isPrimary ? 'button primary file' : 'button file'}>
      {label}
      <input type="file" accept={accept} onChange={onChange} />
    </label>
  );
}
