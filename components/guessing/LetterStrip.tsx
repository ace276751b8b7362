import { Delete, Keyboard } from 'lucide';
import type { VNode } from 'preact';
import type { Evaluation } from '../../lib/tiles.ts';
import { layoutNameOf } from '../../lib/words/languages/index.ts';
import { useApp } from '../app/context.ts';
import { Icon } from '../ui/Icon.tsx';
import { useMessages } from '../ui/use-messages.ts';
import type { Playing } from './parts.ts';
import './LetterStrip.css';

/** What a key shows of its letter: a colour of its own, or something beside the letter. */
export type KeyMark = { state?: Evaluation; spoken?: string; beside?: VNode };

type Props = Playing & { markOf(letter: string): KeyMark | undefined };

/** The on-screen keys. Only letters beyond A to Z are tab stops, since a keyboard may lack those. */
export function LetterStrip({ play, markOf }: Props): VNode {
  const t = useMessages('guessingBoard');
  const { keys } = useApp().host;
  const { strip } = play.settings;
  const { alphabet, keyRows, display } = play.language;
  const isLikeKeyboard = strip.current.value === 'qwerty';
  const widest = Math.max(...keyRows.map((row) => row.length));
  /** In half keys. */
  const indentOf = (row = ''): number => widest - row.length;

  function key(letter: string, index: number, row: string): VNode {
    const { state, spoken, beside } = markOf(letter) ?? {};
    return (
      <button
        key={letter}
        type="button"
        class="marked"
        part={`key ${state ?? ''}`}
        style={{ gridColumnStart: isLikeKeyboard && index === 0 ? indentOf(row) + 1 : undefined }}
        tabIndex={letter > 'z' ? 0 : -1}
        data-state={state}
        aria-label={spoken && `${display(letter)} ${spoken}`}
        onClick={() => keys.press({ tapped: letter })}
      >
        {display(letter)}
        {beside}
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
        onClick={() => keys.press({ tapped: 'Backspace' })}
      >
        <Icon shape={Delete} />
      </button>
      <button
        type="button"
        class="layout"
        part="key"
        aria-label={t.layout({ name: layoutNameOf(play.language) })}
        aria-pressed={isLikeKeyboard}
        onClick={() => strip.set(isLikeKeyboard ? 'alphabet' : 'qwerty')}
      >
        <Icon shape={Keyboard} />
      </button>
    </fieldset>
  );
}
