import type { TargetedEvent, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { openMadeBoard } from '../../lib/games/quartiles/model/made.ts';
import { openChallenge } from '../../lib/games/wordle/model/challenge.ts';
import { LinkError } from '../../lib/sharing/code.ts';
import { parseLink } from '../../lib/sharing/link.ts';
import { useApp } from './context.ts';
import { Dialog, type DialogProps } from './Dialog.tsx';
import { Report } from './Report.tsx';

/** With a `link`, from the page's address, it shows itself only if that cannot be opened. */
export function LinkDialog({ link = '', onClose }: DialogProps & { link?: string }): VNode | null {
  const app = useApp();
  const [problem, setProblem] = useState('');

  async function open(text: string): Promise<void> {
    try {
      const shared = parseLink(text);
      await ('tiles' in shared ? openMadeBoard(app, shared) : openChallenge(app, shared));
      onClose();
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      setProblem(error.message);
    }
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
    <Dialog title="Open a link or code" onClose={onClose}>
      <form class="form" onSubmit={onSubmit}>
        <label>
          A link or a code that someone shared
          <input name="link" defaultValue={link} autofocus autocomplete="off" spellcheck={false} />
        </label>
        <button type="submit" class="button primary">
          Open
        </button>
      </form>
      <Report text={problem} />
    </Dialog>
  );
}
