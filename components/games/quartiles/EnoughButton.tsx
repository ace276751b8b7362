import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { quartiles } from '../../../lib/games/quartiles/index.ts';
import { statusOn } from '../../../lib/games/quartiles/records/results.ts';
import { readDailyRankStats } from '../../../lib/games/quartiles/records/stats.ts';
import { hasHadEnoughOf, haveEnoughOf } from '../../../lib/models/daily/day-notes.ts';
import { useApp } from '../../app/context.ts';
import { useHistory } from '../../app/hooks/use-records.ts';
import { Confirm } from '../../ui/Confirm.tsx';
import { useMessages } from '../../ui/use-messages.ts';

/** Closes today's daily without giving it up. It is there once the daily is begun. */
export function EnoughButton({ look }: { look: string }): VNode | null {
  const t = useMessages('quartilesCard');
  const app = useApp();
  const [history, today] = [useHistory(), app.wallClock.today.value];
  const [isAsking, setAsking] = useState(false);
  if (statusOn(history, today) !== 'begun' || hasHadEnoughOf(app, quartiles.id, today)) return null;
  return (
    <>
      <button type="button" class={look} onClick={() => setAsking(true)}>
        {t.enoughTitle}
      </button>
      {isAsking && (
        <Confirm
          title={t.enoughTitle}
          action={t.closeCard}
          onConfirm={() => haveEnoughOf(app, quartiles.id)}
          onClose={() => setAsking(false)}
        >
          <p>
            {t.enoughMeans}{' '}
            {t.enoughAndStreak({ streak: readDailyRankStats(history, today).streak })}
          </p>
        </Confirm>
      )}
    </>
  );
}
