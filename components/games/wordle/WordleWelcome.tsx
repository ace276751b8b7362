import { Check } from 'lucide';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Wordle } from '../../../lib/games/wordle/model/play.ts';
import { wordleWelcomeMessages } from '../../../lib/messages/en/wordle/welcome.ts';
import { BringStreakButton } from '../../shared/BringStreakButton.tsx';
import { Icon } from '../../shared/Icon.tsx';
import { useFlag } from '../../shared/use-flag.ts';
import { useMessages } from '../../shared/use-messages.ts';
import { Welcome } from '../../shared/Welcome.tsx';

export function WordleWelcome({ wordle }: { wordle: Wordle }): VNode | null {
  const t = useMessages(wordleWelcomeMessages);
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
    setWelcomed(true);
  }

  return (
    <Welcome isBoardInUse={hasGuessed || !!wordle.challenge.value}>
      <p>{t.ownWord}</p>
      <div class="welcome-buttons">
        <button type="button" class="button primary" onClick={playClassic}>
          {isClassic && <Icon shape={Check} />}
          {isClassic ? t.isClassic : t.playClassic}
        </button>
        <BringStreakButton look="button" />
      </div>
      <p class="welcome-note">{t.classicMeans}</p>
    </Welcome>
  );
}
