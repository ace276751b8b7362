import type { Palette } from './palette.ts';

/** Orange and blue, for players who cannot tell green from yellow. */
export const HIGH_CONTRAST: Palette = { correct: '#f5793a', present: '#85c0f9', absent: '#5a5e67' };
