import type { VNode } from 'preact';
import { layoutNameOf } from '../../lib/words/languages/index.ts';
import { Line, Switch } from '../ui/controls.tsx';
import { optionsOf, Segments } from '../ui/Segments.tsx';
import { useMessages } from '../ui/use-messages.ts';
import type { Playing } from './parts.ts';

export function RealWordsSwitch({ play }: Playing): VNode {
  const t = useMessages('guessingSettings');
  const { realWordsOnly } = play.settings;
  return (
    <Switch
      name={t.realWords}
      note={t.realWordsNote}
      isOn={realWordsOnly.current.value}
      onChange={realWordsOnly.set}
    />
  );
}

export function DisplaySettings({ play }: Playing): VNode {
  const t = useMessages('guessingSettings');
  const { strip, showTimer } = play.settings;
  // On a touch screen the strip is the only keyboard, and is always shown.
  const canHide = !matchMedia('(pointer: coarse)').matches;
  const shown = strip.current.value === 'hidden' && !canHide ? 'alphabet' : strip.current.value;
  return (
    <>
      <Line name={t.strip}>
        <Segments
          label={t.stripLabel}
          options={optionsOf(canHide ? ['alphabet', 'qwerty', 'hidden'] : ['alphabet', 'qwerty'], {
            ...t.strips,
            qwerty: layoutNameOf(play.language),
          })}
          value={shown}
          onChange={strip.set}
        />
      </Line>
      <Switch name={t.timer} isOn={showTimer.current.value} onChange={showTimer.set} />
    </>
  );
}

export const lengthOptions = (lengths: readonly number[]): [number, string][] =>
  lengths.map((length) => [length, String(length)]);
