import type { VNode } from 'preact';
import { isDone } from '../../../lib/daily/status.ts';
import { gameInLanguage } from '../../../lib/daily/wording.ts';
import { wordle } from '../../../lib/games/wordle/index.ts';
import { kindsOf } from '../../../lib/games/wordle/records/kinds.ts';
import { readDailyStats, WORDLE_HISTORY } from '../../../lib/games/wordle/records/stats.ts';
import { showDailyIn } from '../../../lib/guessing/model/word-language.ts';
import { statusOn } from '../../../lib/guessing/records/results.ts';
import { flagOf } from '../../../lib/models/flags.ts';
import type { LanguageTag } from '../../../lib/words/languages/tags.ts';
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
export function StreakArrival({ language }: { language: LanguageTag }): VNode {
  const t = useMessages('wordleData');
  const app = useApp();
  const [history, day] = [useHistory(), app.wallClock.today.value];
  const { streak } = readDailyStats(kindsOf(language), history, day);
  const isOpen = !isDone(statusOn(kindsOf(language), history, day));

  function finish({ currentTarget }: { currentTarget: Element }): void {
    closeDialogsAround(currentTarget);
    if (!isOpen) return;
    showDailyIn(app, WORDLE_HISTORY, language, day);
    app.settings.game.set('wordle');
    flagOf(app.recordStore, 'folded').set(false);
  }

  return (
    <>
      <h3>{gameInLanguage(app.messages, wordle.name, language)}</h3>
      <p role="status">{streak > 0 ? t.streakIsHere({ days: streak }) : t.recordIsHere}</p>
      <div class="sheet-buttons">
        <button type="button" class="button primary" ref={takeFocus} onClick={finish}>
          {isOpen ? t.playToday : t.done}
        </button>
      </div>
    </>
  );
}
