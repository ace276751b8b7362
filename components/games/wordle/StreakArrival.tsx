import type { VNode } from 'preact';
import { isDone } from '../../../lib/daily/status.ts';
import { ENGLISH_KINDS } from '../../../lib/games/wordle/records/kinds.ts';
import { readDailyStats } from '../../../lib/games/wordle/records/stats.ts';
import { chooseWordLanguage } from '../../../lib/guessing/model/word-language.ts';
import { statusOn } from '../../../lib/guessing/records/results.ts';
import { chosenLanguageIn } from '../../../lib/guessing/records/settings.ts';
import { selectBoard } from '../../../lib/models/daily/selection.ts';
import { flagOf } from '../../../lib/models/flags.ts';
import { useApp } from '../../app/context.ts';
import { useHistory } from '../../app/hooks/use-records.ts';
import { takeFocus } from '../../ui/controls.tsx';
import { useMessages } from '../../ui/use-messages.ts';

function closeDialogsAround(element: Element | null | undefined): void {
  const dialog = element?.closest('dialog');
  if (!dialog) return;
  dialog.close();
  closeDialogsAround(dialog.parentElement);
}

/** After a record from another site: its streak, and the way to the daily that carries it on. */
export function StreakArrival(): VNode {
  const t = useMessages('wordleData');
  const app = useApp();
  const [history, day] = [useHistory(), app.wallClock.today.value];
  const { streak } = readDailyStats(ENGLISH_KINDS, history, day);
  const isOpen = !isDone(statusOn(ENGLISH_KINDS, history, day));

  function finish({ currentTarget }: { currentTarget: Element }): void {
    closeDialogsAround(currentTarget);
    if (!isOpen) return;
    selectBoard(app, ENGLISH_KINDS.selections, { mode: 'daily', day });
    chooseWordLanguage(app, 'en');
    app.settings.game.set('wordle');
    flagOf(app.recordStore, 'folded').set(false);
  }

  return (
    <>
      <p role="status">
        {streak > 0 ? t.streakIsHere({ days: streak }) : t.recordIsHere}
        {chosenLanguageIn(history) !== 'en' && ` ${t.countsForEnglish}`}
      </p>
      <div class="sheet-buttons">
        <button type="button" class="button primary" ref={takeFocus} onClick={finish}>
          {isOpen ? t.playToday : t.done}
        </button>
      </div>
    </>
  );
}
