/** Quartiles' figures in the preview of an import. */
export const quartilesDataMessages = {
  catalogName: 'quartilesData' as const,
  played: 'Quartiles boards played',
  streak: 'Quartiles daily streak',
  unlimitedStreak: 'Quartiles Unlimited streak',
};
