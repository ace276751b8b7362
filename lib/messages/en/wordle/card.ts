/** Wordle's card on the new tab. */
export const wordleCardMessages = {
  catalogName: 'wordleCard' as const,
  lost: 'Not solved',
  won: (guesses: number): string => `Solved in ${guesses}`,
  begun: (next: number, most: number): string => `Guess ${next} of ${most}`,
  scores: (skill: number, luck: number): string => `Skill ${skill} · Luck ${luck}`,
  puzzle: (game: string, number: number): string => `${game} #${number}`,
};
