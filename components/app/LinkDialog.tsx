import type { TargetedEvent, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { LinkError, readCode } from '../../lib/sharing/code.ts';
import { Dialog, type DialogProps } from '../ui/Dialog.tsx';
import { Report } from '../ui/Report.tsx';
import { useMessages } from '../ui/use-messages.ts';
import { destinationOf } from './asked.ts';
import { type App, loadGame, useApp } from './context.ts';

/** Opens the puzzle in a link or a code, or resolves to why it cannot be opened. */
async function openLink(app: App, text: string): Promise<string | undefined> {
  const { problems } = app.messages('link');
  try {
    const code = readCode(app.games, text);
    const game = app.games.find(({ linkPrefix }) => linkPrefix === code.prefix);
    const openCode = game && (await loadGame(app, game)).openCode;
    return openCode ? await openCode(app, code) : problems['not-a-code'];
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    return problems[error.problem];
  }
}

type Props = DialogProps & { link?: string; onOpened?(): void };

/** With a `link`, from the page's address or a paste, it shows itself only if that cannot be opened. */
export function LinkDialog({ link = '', onOpened, onClose }: Props): VNode | null {
  const t = useMessages('openLink');
  const app = useApp();
  const [problem, setProblem] = useState('');

  async function open(text: string): Promise<void> {
    if ((destinationOf(app.games, text) ?? 'puzzle') !== 'puzzle') {
      app.asked.value = text;
      return onClose();
    }
    const found = await openLink(app, text);
    if (found) return setProblem(found);
    onOpened?.();
    onClose();
  }

  useEffect(() => {
    if (link) open(link);
  }, [link]);

  function onSubmit(event: TargetedEvent<HTMLFormElement>): void {
    event.preventDefault();
    open(String(new FormData(event.currentTarget).get('link')));
  }

  if (link && !problem) return null;
  return (
    <Dialog title={t.title} onClose={onClose}>
      <form class="form" onSubmit={onSubmit}>
        <label>
          {t.label}
          <input name="link" defaultValue={link} autofocus autocomplete="off" spellcheck={false} />
        </label>
        <button type="submit" class="button primary">
          {t.open}
        </button>
      </form>
      <Report text={problem} />
    </Dialog>
  );
}
