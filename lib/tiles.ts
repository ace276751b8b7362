/** What a tile can say of its letter, the best first. */
export const EVALUATIONS = ['correct', 'present', 'absent'] as const;

export type Evaluation = (typeof EVALUATIONS)[number];

/** A `#rrggbb` colour for each evaluation. */
export type Palette = Record<Evaluation, string>;

export const CLASSIC: Palette = { correct: '#2b8449', present: '#ecbb2f', absent: '#6c707a' };

/** Orange and blue, for players who cannot tell green from yellow. */
export const HIGH_CONTRAST: Palette = { correct: '#f5793a', present: '#85c0f9', absent: '#5a5e67' };

export function channelsOf(colour: string): [red: number, green: number, blue: number] {
  const channel = (at: number): number => Number.parseInt(colour.slice(at, at + 2), 16) / 255;
  return [channel(1), channel(3), channel(5)];
}

const linear = (channel: number): number =>
  channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4;

/** Black or white, whichever has the higher WCAG contrast: never under 4.5 to 1. */
export function textColourOn(colour: string): string {
  const [red, green, blue] = channelsOf(colour);
  const luminance = 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
  // At this luminance, black and white have the same contrast.
  return luminance > 0.1791 ? '#000000' : '#ffffff';
}
