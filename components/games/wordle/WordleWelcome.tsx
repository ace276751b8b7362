import { Check } from 'lucide';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Wordle } from '../../../lib/games/wordle/model/play.ts';
import { hasAnyResult } from '../../../lib/models/welcome.ts';
import { layoutNameOf } from '../../../lib/words/languages/index.ts';
import { useApp } from '../../app/context.ts';
import { ImportDialog } from '../../app/data/ImportDialog.tsx';
import { useFlag, useHistory } from '../../app/hooks/use-records.ts';
import { Welcome } from '../../app/Welcome.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { useMessages } from '../../ui/use-messages.ts';

export function WordleWelcome({ wordle }: { wordle: Wordle }): VNode | null {
  const t = useMessages('wordleWelcome');
  const { bringStreak } = useMessages('stats');
  const [isImporting, setImporting] = useState(false);
  const [wasUsed, setUsed] = useState(false);
  const isNew = !hasAnyResult(useApp(), useHistory());
  const [isWelcomed, setWelcomed] = useFlag('welcomed');
  const { strip, realWordsOnly } = wordle.settings;
  const hasGuessed = wordle.rows.value.length > 0;
  useEffect(() => {
    if (hasGuessed && !isWelcomed) setWelcomed(true);
  }, [hasGuessed, isWelcomed, setWelcomed]);

  const isClassic =
    wordle.mode.value === 'daily' &&
    strip.current.value === 'qwerty' &&
    realWordsOnly.current.value;
  function playClassic(): void {
    strip.set('qwerty');
    realWordsOnly.set(true);
    wordle.show('daily');
    setUsed(true);
    setWelcomed(true);
  }

  return (
    <>
      {isNew && (
        <Welcome isBoardInUse={hasGuessed || wasUsed || !!wordle.challenge.value}>
          <p>{t.ownWord}</p>
          <div class="welcome-buttons">
            <button type="button" class="button primary" onClick={playClassic}>
              {isClassic && <Icon shape={Check} />}
              {isClassic ? t.isClassic : t.playClassic}
            </button>
            <button type="button" class="button" onClick={() => setImporting(true)}>
              {bringStreak}
            </button>
          </div>
          <p class="welcome-note">{t.classicMeans({ layout: layoutNameOf(wordle.language) })}</p>
        </Welcome>
      )}
      {/* Outside the welcome, which goes once the import is in. */}
      {isImporting && (
        <ImportDialog
          isForStreak
          onClose={() => {
            setImporting(false);
            setUsed(true);
          }}
        />
      )}
    </>
  );
}
