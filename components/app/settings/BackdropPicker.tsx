import type { VNode } from 'preact';
import { useMessages } from '../../ui/use-messages.ts';
import { Backdrop } from '../Backdrop.tsx';
import { useApp } from '../context.ts';
import './BackdropPicker.css';

const BACKDROPS = ['daylight', 'evening', 'meadow', 'squares', 'plain'] as const;

export function BackdropPicker(): VNode {
  const t = useMessages('settings');
  const { backdrop } = useApp().settings;
  return (
    <div class="setting">
      <div>
        {t.backdrop}
        {backdrop.current.value === 'daylight' && <small>{t.daylightNote}</small>}
      </div>
      <fieldset class="backdrops" aria-label={t.backdrop}>
        {BACKDROPS.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === backdrop.current.value}
            onClick={() => backdrop.set(name)}
          >
            <span class="sample">
              <Backdrop name={name} />
            </span>
            {t.backdrops[name]}
          </button>
        ))}
      </fieldset>
    </div>
  );
}
