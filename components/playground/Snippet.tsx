import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';

export function Snippet({
  text,
  copy,
}: {
  text: string;
  copy(text: string): Promise<void>;
}): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const [last, setLast] = useState({ text: '', report: '' });

  function onClick(): void {
    copy(text).then(
      () => setLast({ text, report: 'Copied.' }),
      () => {
        field.current?.select();
        setLast({ text, report: 'The browser refused the clipboard. Copy the selected text.' });
      },
    );
  }

  return (
    <div class="form snippet">
      <label>
        Your HTML
        <textarea
          ref={field}
          readOnly
          placeholder="Put the options right, and the HTML will be here."
          rows={5}
          spellcheck={false}
          translate={false}
          value={text}
        />
      </label>
      <div>
        <button type="button" class="button primary" disabled={!text} onClick={onClick}>
          Copy the HTML
        </button>
        <span role="status">{last.text === text && last.report}</span>
      </div>
      <p>
        The script loads from this site, which must allow other origins (CORS). You can also copy
        its <code>widget</code> folder to your own.
      </p>
    </div>
  );
}
