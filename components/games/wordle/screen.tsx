import type { VNode } from 'preact';
import { createWordle, type Wordle } from '../../../lib/games/wordle/model/play.ts';
import type { WordleOptions } from '../../../lib/games/wordle/model/state.ts';
import { WORDLE_HISTORY } from '../../../lib/games/wordle/records/stats.ts';
import { knownLetters } from '../../../lib/guessing/evaluate.ts';
import type { Language } from '../../../lib/words/languages/language.ts';
import type { App } from '../../app/context.ts';
import { type GuessingScreen, openGuessingScreen } from '../../guessing/guessing-screen.tsx';
import { type KeyMark, LetterStrip } from '../../guessing/LetterStrip.tsx';
import type { GuessingParts, Playing } from '../../guessing/parts.ts';
import { useMessages } from '../../ui/use-messages.ts';
import { HelpSection } from './Help.tsx';
import { HandInButton } from './list/HandInButton.tsx';
import { Result } from './Result.tsx';
import { StatusMessage } from './StatusMessage.tsx';
import { wordleSettings } from './settings.tsx';
import { WelcomeIfNew } from './WelcomeIfNew.tsx';
import { GameDialog } from './WordleDialog.tsx';

function Keys({ play, flipped }: Playing<Wordle> & { flipped: number }): VNode {
  const { states } = useMessages('guessingBoard');
  const known = knownLetters(play.rows.value.slice(0, flipped));
  function markOf(letter: string): KeyMark | undefined {
    const state = known.get(letter);
    return state && { state, spoken: states[state] };
  }
  return <LetterStrip play={play} markOf={markOf} />;
}

function Rules({ play }: Playing<Wordle>): VNode {
  const t = useMessages('guessingBoard');
  return (
    <>
      {play.variant.value && <b>{t.evasive}</b>}
      {play.isHard.value && <b>{play.isStrict.value ? t.strict : t.hard}</b>}
    </>
  );
}

const PARTS: GuessingParts<Wordle> = {
  history: WORDLE_HISTORY,
  StatusMessage,
  GameDialog,
  Welcome: WelcomeIfNew,
  Result,
  Keys,
  Rules,
  hasCoach: true,
  wasStrict: (play) => play.wasStrict.value,
};

export function openWordle(app: App, options?: WordleOptions): GuessingScreen<Wordle> {
  const create = (language: Language): Wordle => createWordle(app, { ...options, language });
  const screen = openGuessingScreen(app, PARTS, create, options?.language);
  return {
    ...screen,
    helpLabel: () => app.messages('guessingBoard').help,
    HelpSection: () => <HelpSection play={screen.playing.value.play} />,
    HeaderButton: options?.handsInTo
      ? () => <HandInButton listId={options.handsInTo ?? ''} />
      : undefined,
    settings: wordleSettings(() => screen.playing.value.play),
  };
}
