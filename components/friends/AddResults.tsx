import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { MOST_MEGABYTES, MOST_PEOPLE } from '../../lib/sharing/results/read.ts';
import { hasShellCode } from '../../lib/sharing/shell-codes.ts';
import { useApp } from '../app/context.ts';
import { FileButton } from '../ui/FileButton.tsx';
import { Report } from '../ui/Report.tsx';
import { useMessages } from '../ui/use-messages.ts';
import type { PreviewProps } from './ChatPreview.tsx';
import { ChatPreview } from './ChatPreview.tsx';
import { useChat } from './use-chat.ts';

type Props = Omit<PreviewProps, 'chat' | 'onBack'> & {
  pasted: string | undefined;
  onClass(text: string): void;
  onRead(names: ReadonlySet<string>): void;
};

/** Takes a chat, as text or a file, and shows what would be added from it. */
export function AddResults({ pasted, onClass, onRead, ...preview }: Props): VNode {
  const t = useMessages('friendsAdd');
  const { openInTab } = useApp().host;
  const { state, read, clear } = useChat();
  const [typed, setTyped] = useState('');
  useLayoutEffect(() => {
    if (pasted) read(pasted);
  }, [pasted]);

  useLayoutEffect(() => {
    if (typeof state === 'object') onRead(state.names);
  }, [state]);

  const take = (text: string): void => (hasShellCode('pupil', text) ? onClass(text) : read(text));

  /** A long chat would take the browser seconds to lay out in the box. */
  function onPaste(event: ClipboardEvent): void {
    event.preventDefault();
    take(`${typed} ${event.clipboardData?.getData('text') ?? ''}`.trimStart());
  }

  if (typeof state === 'number')
    return (
      <label>
        {t.reading}
        <progress value={state} />
      </label>
    );
  if (typeof state === 'object' && state.results.length > 0)
    return <ChatPreview {...preview} chat={state} onBack={clear} />;

  function problem(): string | undefined {
    if (typeof state === 'object')
      return state.unreadable[0] ? t.onlyUnreadable({ line: state.unreadable[0] }) : t.nothingFound;
    if (state === 'too-large') return t.problems[state]({ megabytes: MOST_MEGABYTES });
    if (state === 'too-many-people') return t.problems[state]({ people: MOST_PEOPLE });
    return typeof state === 'string' ? t.problems[state] : undefined;
  }

  return (
    <>
      {!preview.group && <p>{t.lead}</p>}
      <label>
        {t.label}
        <textarea
          autofocus
          rows={5}
          value={typed}
          placeholder={t.example}
          spellcheck={false}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onPaste={onPaste}
        />
      </label>
      <div class="sheet-buttons">
        {/* A file picker would close the popup. */}
        {openInTab ? (
          <button type="button" class="button" onClick={() => openInTab('friends')}>
            {t.fileInTab}
          </button>
        ) : (
          <FileButton label={t.chooseFile} accept=".txt,.zip" onChoose={read} />
        )}
        <button
          type="button"
          class="button primary"
          disabled={!typed.trim()}
          onClick={() => take(typed)}
        >
          {t.read}
        </button>
      </div>
      <Report text={problem()} />
      <p class="fine-print">{t.privacy}</p>
    </>
  );
}
