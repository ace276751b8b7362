import { Pipette } from 'lucide';
import type { VNode } from 'preact';
import { CLASSIC, EVALUATIONS, HIGH_CONTRAST } from '../../lib/tiles.ts';
import { useApp } from '../app/context.ts';
import { Group, Line, Switch } from '../ui/controls.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Segments } from '../ui/Segments.tsx';
import { useMessages } from '../ui/use-messages.ts';
import './ColourSettings.css';

export function ColourSettings(): VNode {
  const t = useMessages('colour');
  const { settings, host } = useApp();
  const { palette, shapes } = settings;
  const colours = palette.current.value;
  const preset = [CLASSIC, HIGH_CONTRAST].find((one) =>
    EVALUATIONS.every((state) => one[state] === colours[state]),
  );
  function pickInTab(event: MouseEvent): void {
    event.preventDefault();
    host.openInTab?.('settings');
  }

  return (
    <Group title={t.heading}>
      <Line name={t.preset}>
        <Segments
          label={t.presetLabel}
          options={[
            [CLASSIC, t.classic],
            [HIGH_CONTRAST, t.highContrast],
          ]}
          value={preset}
          onChange={palette.set}
        />
      </Line>
      <div class="setting pickers">
        {EVALUATIONS.map((state) => (
          <label key={state} class="marked" data-state={state}>
            <Icon shape={Pipette} />
            {t.states[state]}
            <input
              type="color"
              value={colours[state]}
              onClick={host.closesForPickers ? pickInTab : undefined}
              onInput={(event) => palette.set({ ...colours, [state]: event.currentTarget.value })}
            />
          </label>
        ))}
      </div>
      <Switch
        name={t.shapes}
        note={t.shapesNote}
        isOn={shapes.current.value}
        onChange={shapes.set}
      />
    </Group>
  );
}
