import type { VNode } from 'preact';
import { pupilDaysIn } from '../../../../lib/games/wordle/model/pupil-days.ts';
import { pupilCode } from '../../../../lib/sharing/class/pupil-code.ts';
import { LONGEST_NAME } from '../../../../lib/sharing/friends/group.ts';
import { useApp } from '../../../app/context.ts';
import { useOwnName } from '../../../app/hooks/use-records.ts';
import { ShareButton } from '../../../game-parts/ShareButton.tsx';
import type { DialogProps } from '../../../ui/Dialog.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { useMessages } from '../../../ui/use-messages.ts';

export function HandInDialog({ listId, onClose }: DialogProps & { listId: string }): VNode {
  const t = useMessages('handIn');
  const { recordStore, embed } = useApp();
  const [name, setName] = useOwnName();
  const days = pupilDaysIn(recordStore.records.value);
  const code = name && pupilCode({ listId, title: embed.shareTitle ?? '', name, days });
  return (
    <Dialog title={t.title} holdsWork onClose={onClose}>
      {days.length === 0 ? (
        <p>{t.nothingYet}</p>
      ) : (
        <div class="form">
          <p>{t.how({ count: days.length })}</p>
          <label>
            {t.name}
            <input
              defaultValue={name}
              maxLength={LONGEST_NAME}
              autofocus
              autocomplete="off"
              onInput={(event) => setName(event.currentTarget.value)}
            />
          </label>
          {code && (
            <>
              <label>
                {t.code}
                <textarea readOnly rows={3} value={code} spellcheck={false} translate={false} />
              </label>
              <ShareButton label={t.copy} text={() => code} />
            </>
          )}
        </div>
      )}
    </Dialog>
  );
}
