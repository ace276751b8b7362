import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { embedPageMessages } from '../../lib/messages/en/embed-page.ts';
import { useMessages } from '../shared/use-messages.ts';

export function Snippet({
  text,
  copy,
}: {
  text: string;
  copy(text: string): Promise<void>;
}): VNode {
  const t = useMessages(embedPageMessages);
  const field = useRef<HTMLTextAreaElement>(null);
  const [last, setLast] = useState({ text: '', report: '' });

  function onClick(): void {
    copy(text).then(
      () => setLast({ text, report: t.copied }),
      () => {
        field.current?.select();
        setLast({ text, report: t.copyRefused });
      },
    );
  }

  return (
    <div class="form snippet">
      <label>
        {t.snippet}
        <textarea
          ref={field}
          readOnly
          placeholder={t.noSnippet}
          rows={5}
          spellcheck={false}
          translate={false}
          value={text}
        />
      </label>
      <div>
        <button type="button" class="button primary" disabled={!text} onClick={onClick}>
          {t.copy}
        </button>
        <span role="status">{last.text === text && last.report}</span>
      </div>
      <p>{t.hosting(<code>widget</code>)}</p>
    </div>
  );
}
