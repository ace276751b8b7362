import { Delete, Keyboard } from 'lucide';
import type { VNode } from 'preact';
import type { Wordle } from '../../../lib/games/wordle/model/play.ts';
import { knownLetters, type Row } from '../../../lib/guessing/evaluate.ts';
import { wordleBoardMessages } from '../../../lib/messages/en/wordle/board.ts';
import { Icon } from '../../shared/Icon.tsx';
import { useMessages } from '../../shared/use-messages.ts';
import './LetterStrip.css';

/** Its keys are no tab stops: with a keyboard, one types the letter. */
export function LetterStrip({ wordle, rows }: { wordle: Wordle; rows: Row[] }): VNode {
  const t = useMessages(wordleBoardMessages);
  const { strip } = wordle.settings;
  const { alphabet, keyRows, display } = wordle.language;
  const isQwerty = strip.current.value === 'qwerty';
  const known = knownLetters(rows);
  function labelOf(letter: string): string | undefined {
    const state = known.get(letter);
    return state && t.judged(display(letter), state);
  }
  return (
    <fieldset
      class={`strip ${strip.current.value}`}
      part="keyboard"
      aria-label={t.letters}
      translate={false}
    >
      {[...(isQwerty ? keyRows.join('') : alphabet)].map((letter) => (
        <button
          key={letter}
          type="button"
          class="marked"
          part={`key ${known.get(letter) ?? ''}`}
          tabIndex={-1}
          data-state={known.get(letter)}
          aria-label={labelOf(letter)}
          onClick={() => wordle.type(letter)}
        >
          {display(letter)}
        </button>
      ))}
      <button
        type="button"
        class="erase"
        part="key"
        tabIndex={-1}
        aria-label={t.erase}
        onClick={wordle.erase}
      >
        <Icon shape={Delete} />
      </button>
      <button
        type="button"
        class="layout"
        part="key"
        aria-label={t.layout}
        aria-pressed={isQwerty}
        onClick={() => strip.set(isQwerty ? 'alphabet' : 'qwerty')}
      >
        <Icon shape={Keyboard} />
      </button>
    </fieldset>
  );
}
