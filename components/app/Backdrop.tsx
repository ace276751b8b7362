import type { VNode } from 'preact';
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
