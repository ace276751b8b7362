import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { SharedGame } from '../../lib/models/shared-games.ts';
import type { App } from '../app/context.ts';
import { useApp } from '../app/context.ts';
import type { DialogProps } from '../ui/Dialog.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Report } from '../ui/Report.tsx';
import { useMessages } from '../ui/use-messages.ts';
import { receiveGame } from './receive-game.ts';
import { useSharing } from './use-sharing.ts';
import './SharedGame.css';

type Compared = { gameId: string; ours: string; theirs: readonly SharedGame[] };

export function ComparisonDialog({
  gameId,
  ours,
  theirs,
  onClose,
}: Compared & DialogProps): VNode | null {
  const t = useMessages('sharedGame');
  const sharing = useSharing(gameId);
  if (!sharing) return null;
  const sides = [{ body: ours, name: t.yours }, ...theirs];
  return (
    <Dialog title={t.title} isReading onClose={onClose}>
      <div class="side-by-side">
        {sides.map(({ body, name }) => (
          <section key={name + body}>
            <h3 dir="auto">{name || t.theirs}</h3>
            <sharing.Side body={body} ours={ours} />
          </section>
        ))}
      </div>
    </Dialog>
  );
}

/** Resolves to why it cannot be opened, or to a comparison with a game that the player has shared. */
async function openSharedGame(app: App, text: string): Promise<string | Compared | undefined> {
  const received = await receiveGame(app, text);
  if (typeof received === 'string') return received;
  const { game, own, sharing } = received;
  return own
    ? { gameId: game.game, ours: own.body, theirs: [game] }
    : sharing.openPuzzle(app, game.body);
}

/** Opens the puzzle of a shared result. It shows itself only if there is none to play. */
export function SharedGameDialog({
  text,
  onOpened,
  onClose,
}: DialogProps & { text: string; onOpened?(): void }): VNode | null {
  const t = useMessages('openLink');
  const app = useApp();
  const [shown, setShown] = useState<string | Compared>();
  useEffect(() => {
    openSharedGame(app, text).then((left) => {
      if (left) return setShown(left);
      onOpened?.();
      onClose();
    });
  }, [app, text]);
  if (typeof shown !== 'string')
    return shown ? <ComparisonDialog {...shown} onClose={onClose} /> : null;
  return (
    <Dialog title={t.title} onClose={onClose}>
      <Report text={shown} />
    </Dialog>
  );
}
