import { Delete, Keyboard } from 'lucide';
import type { VNode } from 'preact';
import type { Wordle } from '../../../lib/games/wordle/model/play.ts';
import { knownLetters, type Row } from '../../../lib/guessing/evaluate.ts';
import { layoutNameOf } from '../../../lib/languages/index.ts';
import { wordleBoardMessages } from '../../../lib/messages/en/wordle/board.ts';
import { Icon } from '../../shared/Icon.tsx';
import { useMessages } from '../../shared/use-messages.ts';
import './LetterStrip.css';

/** A to Z are no tab stops, since any keyboard types them. The letters that one may lack are. */
export function LetterStrip({ wordle, rows }: { wordle: Wordle; rows: Row[] }): VNode {
  const t = useMessages(wordleBoardMessages);
  const { strip } = wordle.settings;
  const { alphabet, keyRows, display } = wordle.language;
  const isLikeKeyboard = strip.current.value === 'qwerty';
  const known = knownLetters(rows);
  const widest = Math.max(...keyRows.map((row) => row.length));
  /** In half keys. */
  const indentOf = (row = ''): number => widest - row.length;

  function key(letter: string, index: number, row: string): VNode {
    const state = known.get(letter);
    return (
      <button
        key={letter}
        type="button"
        class="marked"
        part={`key ${state ?? ''}`}
        style={{ gridColumnStart: isLikeKeyboard && index === 0 ? indentOf(row) + 1 : undefined }}
        tabIndex={letter > 'z' ? 0 : -1}
        data-state={state}
        aria-label={state && `${display(letter)} ${t.states[state]}`}
        onClick={() => wordle.type(letter)}
      >
        {display(letter)}
      </button>
    );
  }

  return (
    <fieldset
      class={`strip ${strip.current.value}`}
      style={{
        '--letters': alphabet.length,
        '--widest': widest,
        '--indent': indentOf(keyRows.at(-1)),
      }}
      part="keyboard"
      aria-label={t.letters}
      translate={false}
    >
      {(isLikeKeyboard ? keyRows : [alphabet]).flatMap((row) =>
        [...row].map((letter, index) => key(letter, index, row)),
      )}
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
        aria-label={t.layout(layoutNameOf(wordle.language))}
        aria-pressed={isLikeKeyboard}
        onClick={() => strip.set(isLikeKeyboard ? 'alphabet' : 'qwerty')}
      >
        <Icon shape={Keyboard} />
      </button>
    </fieldset>
  );
}
