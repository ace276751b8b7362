import { Delete, Keyboard } from 'lucide';
import type { VNode } from 'preact';
import type { Wordle } from '../../../lib/games/wordle/model/play.ts';
import { knownLetters, type Row } from '../../../lib/guessing/evaluate.ts';
import { Icon } from '../../shared/Icon.tsx';
import './LetterStrip.css';

/** Its keys are no tab stops: with a keyboard, one types the letter. */
export function LetterStrip({ wordle, rows }: { wordle: Wordle; rows: Row[] }): VNode {
  const { strip } = wordle.settings;
  const { alphabet, keyRows } = wordle.language;
  const isQwerty = strip.current.value === 'qwerty';
  const known = knownLetters(rows);
  return (
    <fieldset
      class={`strip ${strip.current.value}`}
      part="keyboard"
      aria-label="Letters"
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
          aria-label={
            known.has(letter) ? `${letter.toUpperCase()} ${known.get(letter)}` : undefined
          }
          onClick={() => wordle.type(letter)}
        >
          {letter.toUpperCase()}
        </button>
      ))}
      <button
        type="button"
        class="erase"
        part="key"
        tabIndex={-1}
        aria-label="Backspace"
        onClick={wordle.erase}
      >
        <Icon shape={Delete} />
      </button>
      <button
        type="button"
        class="layout"
        part="key"
        aria-label="QWERTY layout"
        aria-pressed={isQwerty}
        onClick={() => strip.set(isQwerty ? 'alphabet' : 'qwerty')}
      >
        <Icon shape={Keyboard} />
      </button>
    </fieldset>
  );
}
