import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { photoOf } from '../../lib/models/photo.ts';
import { useApp } from './context.ts';
import './Backdrop.css';

/** Six hours each, from 23:00. */
const TIMES = ['night', 'morning', 'day', 'evening'];

/** The page's background or, given a name, a sample of that one. */
export function Backdrop({ name }: { name?: string }): VNode {
  const { settings, wallClock } = useApp();
  const look = name ?? settings.backdrop.current.value;
  const hour = new Date(wallClock.now.value).getHours();
  const time = TIMES[Math.floor(((hour + 1) % 24) / 6)];
  return <span class="backdrop" data-look={look === 'daylight' ? time : look} />;
}

/** The player's photo, over the background. It is read once the page has been drawn. */
export function PhotoBackdrop(): VNode | false {
  const app = useApp();
  const photo = useMemo(() => photoOf(app), [app]);
  const isShown = photo.isShown.current.value && app.host.surface !== 'popup';
  const chosenAt = isShown && photo.chosenAt.value;
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    if (chosenAt) photo.read().then(setAddress);
  }, [photo, chosenAt]);
  return (
    isShown && <span class="photo">{address && <img src={address} alt="" decoding="async" />}</span>
  );
}
