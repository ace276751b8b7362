import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { photoOf } from '../../../lib/models/photo.ts';
import { useMessages } from '../../ui/use-messages.ts';
import { Backdrop } from '../Backdrop.tsx';
import { useApp } from '../context.ts';
import { PhotoSetting } from './PhotoSetting.tsx';
import './BackdropPicker.css';

const BACKDROPS = ['daylight', 'evening', 'meadow', 'squares', 'plain'] as const;

export function BackdropPicker(): VNode {
  const t = useMessages('settings');
  const app = useApp();
  const { backdrop } = app.settings;
  const photo = useMemo(() => photoOf(app), [app]);
  const hasPhoto = photo.isShown.current.value && app.host.surface !== 'popup';

  function choose(name: string): void {
    backdrop.set(name);
    if (hasPhoto) photo.isShown.set(false);
  }

  return (
    <>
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
              aria-pressed={!hasPhoto && name === backdrop.current.value}
              onClick={() => choose(name)}
            >
              <span class="sample">
                <Backdrop name={name} />
              </span>
              {t.backdrops[name]}
            </button>
          ))}
        </fieldset>
      </div>
      <PhotoSetting photo={photo} />
    </>
  );
}
