import type { Environment } from '../models/environment.ts';
import type { Speaker } from '../models/speaker.ts';
import { systemClock } from './clock.ts';

/** A frame is drawn in other threads after its layout. With few cores, loading would slow them. */
const RASTER_MS = 60;

/** The first timer ends with the frame's layout, however long that takes. */
const afterPaint = (): Promise<void> =>
  new Promise((done) => requestAnimationFrame(() => setTimeout(() => setTimeout(done, RASTER_MS))));

/** The part of the environment that is the same on every surface. */
export const browserEnvironment: Pick<Environment, 'clock' | 'random' | 'afterPaint'> = {
  clock: systemClock,
  random: Math.random,
  afterPaint,
};

export const loadSpeaker = async (): Promise<Speaker> =>
  (await import('./sound.ts')).createSpeaker();
