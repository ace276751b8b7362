import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Cleared } from '../../../lib/models/player-data.ts';
import { Line, onSingleClick } from '../../ui/controls.tsx';
import { formatDay } from '../../ui/format.ts';
import { useLocale, useMessages } from '../../ui/use-messages.ts';
import { useHistory } from '../hooks/use-records.ts';
import { usePlayerData } from './use-data.ts';

type Props = {
  /** The key of a reset whose Undo is already on show. */
  except: string | undefined;
  onUndo(cleared: Cleared): Promise<void>;
};

/** Each reset that has not been undone, with its own Undo. */
export function PastResets({ except, onUndo }: Props): VNode {
  const t = useMessages('playerData');
  const locale = useLocale();
  const playerData = usePlayerData();
  const history = useHistory();
  const [resets, setResets] = useState<Cleared[]>([]);
  // A store that cannot be read is reported above the board.
  const list = (): Promise<void> => playerData.resets().then(setResets, () => {});
  useEffect(() => void list(), [playerData, history, except]);

  return (
    <>
      {resets
        .filter(({ key }) => key !== except)
        .map((cleared) => {
          const { key, epoch } = cleared;
          const name = epoch
            ? t.resetOn({ date: formatDay(epoch.day, locale), number: epoch.count })
            : t.earlierResets;
          return (
            <Line key={key} name={name} note={t.undoNote}>
              <button
                type="button"
                class="link"
                aria-label={t.undoNamed({ reset: name })}
                onClick={onSingleClick(() => onUndo(cleared).then(list))}
              >
                {t.undo}
              </button>
            </Line>
          );
        })}
    </>
  );
}
