import { Pipette } from 'lucide';
import type { VNode } from 'preact';
import { EVALUATIONS } from '../../lib/guessing/evaluate.ts';
import { CLASSIC, HIGH_CONTRAST } from '../../lib/guessing/palette.ts';
import { useApp } from './context.ts';
import { Group, Line, Switch } from './controls.tsx';
import { Icon } from './Icon.tsx';
import { Segments } from './Segments.tsx';
import './ColourSettings.css';

const PRESETS = [
  [CLASSIC, 'Classic'],
  [HIGH_CONTRAST, 'High contrast'],
] as const;

const NAMES = { correct: 'Correct', present: 'Present', absent: 'Absent' };

export function ColourSettings(): VNode {
  const { palette, shapes } = useApp().settings;
  const colours = palette.current.value;
  const preset = [CLASSIC, HIGH_CONTRAST].find((one) =>
    EVALUATIONS.every((state) => one[state] === colours[state]),
  );
  return (
    <Group title="Colours">
      <Line name="Preset">
        <Segments label="Colour preset" options={PRESETS} value={preset} onChange={palette.set} />
      </Line>
      <div class="setting pickers">
        {EVALUATIONS.map((state) => (
          <label key={state} class="marked" data-state={state}>
            <Icon shape={Pipette} />
            {NAMES[state]}
            <input
              type="color"
              value={colours[state]}
              onInput={(event) => palette.set({ ...colours, [state]: event.currentTarget.value })}
            />
          </label>
        ))}
      </div>
      <Switch
        name="Shapes"
        note="Marks each colour with a dot, a triangle or a dash."
        isOn={shapes.current.value}
        onChange={shapes.set}
      />
    </Group>
  );
}
