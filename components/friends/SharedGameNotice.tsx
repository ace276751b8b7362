import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { shortened } from '../../lib/messages/format.ts';
import { gamesOnPuzzle, keepSharedGames } from '../../lib/models/shared-games.ts';
import { useApp } from '../app/context.ts';
import { useMessages } from '../ui/use-messages.ts';
import { ComparisonDialog } from './SharedGameDialog.tsx';

/** Says that someone has shared their game on this puzzle, and shows both once the player's is decided. */
export function SharedGameNotice(): VNode | null {
  const t = useMessages('sharedGame');
  const { game, screen, recordStore, presence, messages } = useApp();
  const [isOpen, setOpen] = useState(false);
  const gameId = game.value?.id ?? '';
  const { puzzle = '', body, isDealt } = screen.value?.shareable?.value ?? {};
  const theirs = gamesOnPuzzle(recordStore, gameId, [puzzle]).filter(
    ({ state }) => state !== 'own',
  );
  const unseen = theirs.filter(({ state }) => state === 'new');
  const isDue = !!body && unseen.length > 0 && presence.isVisible.value;
  useEffect(() => {
    if (!isDue) return;
    setOpen(true);
    keepSharedGames(
      recordStore,
      unseen.map((one) => ({ ...one, state: 'seen' })),
    );
  }, [isDue]);
  if (theirs.length === 0 || (isDealt && !body)) return null;

  const names = messages.list([
    ...new Set(theirs.map(({ name }) => shortened(name, 20) || t.aFriend)),
  ]);
  return (
    <>
      <div class="notice quiet shared-game">
        <p>{body ? t.playedBy({ names }) : t.finishFirst({ names })}</p>
        {body && (
          <button type="button" class="link" onClick={() => setOpen(true)}>
            {t.compare}
          </button>
        )}
      </div>
      {body && isOpen && (
        <ComparisonDialog
          gameId={gameId}
          ours={body}
          theirs={theirs}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
