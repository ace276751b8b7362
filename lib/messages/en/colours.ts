/** The settings for the colours of clues. */
export const colourMessages = {
  catalogName: 'colour' as const,
  heading: 'Colours',
  preset: 'Preset',
  presetLabel: 'Colour preset',
  classic: 'Classic',
  highContrast: 'High contrast',
  states: { correct: 'Correct', present: 'Present', absent: 'Absent' },
  shapes: 'Shapes',
  shapesNote: 'Marks each colour with a dot, a triangle or a dash.',
};
