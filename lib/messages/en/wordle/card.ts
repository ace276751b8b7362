/** Wordle's card on the new tab. */
export const wordleCardMessages = {
  catalogName: 'wordleCard' as const,
  scores: (skill: number, luck: number): string => `Skill ${skill} · Luck ${luck}`,
};
