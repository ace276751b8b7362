import { Check } from 'lucide';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Wordle } from '../../../lib/games/wordle/model/play.ts';
import { kindsOf } from '../../../lib/games/wordle/records/kinds.ts';
import { switchWordLanguage } from '../../../lib/guessing/model/word-language.ts';
import { layoutNameOf } from '../../../lib/words/languages/index.ts';
import { languageName } from '../../../lib/words/languages/tags.ts';
import { useApp } from '../../app/context.ts';
import { BringStreakButton } from '../../app/data/BringStreakButton.tsx';
import { useFlag } from '../../app/hooks/use-records.ts';
import { Welcome } from '../../app/Welcome.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { useMessages } from '../../ui/use-messages.ts';

export function WordleWelcome({ wordle }: { wordle: Wordle }): VNode | null {
  const t = useMessages('wordleWelcome');
  const languages = useMessages('language');
  const app = useApp();
  const offered = app.translation.browserTag;
  const isOffering = offered !== 'en' && wordle.language.tag === 'en';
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
        {isOffering && (
          <button
            type="button"
            class="button primary"
            onClick={() => switchWordLanguage(app, offered, kindsOf(offered), wordle.mode.peek())}
          >
            {languages.playIn({ language: languageName(offered, app.messages.locale) })}
          </button>
        )}
        <button
          type="button"
          class={isOffering ? 'button' : 'button primary'}
          onClick={playClassic}
        >
          {isClassic && <Icon shape={Check} />}
          {isClassic ? t.isClassic : t.playClassic}
        </button>
        {!isOffering && wordle.language.tag === 'en' && <BringStreakButton look="button" />}
      </div>
      <p class="welcome-note">{t.classicMeans({ layout: layoutNameOf(wordle.language) })}</p>
    </Welcome>
  );
}
