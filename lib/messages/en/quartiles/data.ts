/** Quartiles' figures in the preview of an import. */
export const quartilesDataMessages = {
  played: 'Quartiles boards played',
  streak: 'Quartiles daily streak',
  unlimitedStreak: 'Quartiles Unlimited streak',
};
